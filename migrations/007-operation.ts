import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

const COUNTERS = ["job", "bundleChosen", "bundleChosenOver"];

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db
    .insertInto("counters")
    .values(COUNTERS.map((name) => ({ name, value: 0 })))
    .execute();

  await db.schema
    .createTable("jobs")
    .addColumn("id", "integer", primary)
    .addColumn("kind", "text", required)
    .addColumn("state", "text", required)
    .addColumn("by", "text")
    .addColumn("attempts", "integer", required)
    .addColumn("queuedAt", "text", required)
    .addColumn("startedAt", "text")
    .addColumn("endedAt", "text")
    .addColumn("input", "text", required)
    .addColumn("progress", "text")
    .addColumn("warnings", "text")
    .addColumn("result", "text")
    .addColumn("error", "text")
    .execute();
  await db.schema.createIndex("jobs_by_state").on("jobs").column("state").execute();

  await db.schema
    .createTable("timetables")
    .addColumn("name", "text", primary)
    .addColumn("cron", "text", required)
    .addColumn("since", "text", required)
    .execute();

  await db.schema
    .createTable("alerts")
    .addColumn("topic", "text", primary)
    .addColumn("message", "text", required)
    .addColumn("raisedAt", "text", required)
    .addColumn("mailAfter", "text")
    .execute();

  await db.schema
    .createTable("files")
    .addColumn("folder", "text", required)
    .addColumn("path", "text", required)
    .addColumn("piece", "integer", required)
    .addColumn("bytes", "bytea", required)
    .addPrimaryKeyConstraint("files_by_path", ["folder", "path", "piece"])
    .execute();
}
