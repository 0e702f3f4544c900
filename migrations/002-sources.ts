import type { Kysely } from "kysely";

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db
    .insertInto("counters")
    .values(["source", "harvest"].map((name) => ({ name, value: 0 })))
    .execute();

  await db.schema
    .createTable("sources")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("url", "text", (column) => column.notNull())
    .addColumn("set", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("platform", "text", (column) => column.notNull())
    .addColumn("prefix", "text", (column) => column.notNull())
    .addColumn("lastHarvest", "text")
    .addColumn("lastFullHarvest", "text")
    .addColumn("currentAsOf", "text")
    .addColumn("lastError", "text")
    .addColumn("retryAt", "text")
    .addColumn("setNames", "text", (column) => column.notNull())
    .addUniqueConstraint("sources_by_url", ["url", "set"])
    .execute();

  await db.schema
    .createTable("listings")
    .addColumn("source", "integer", (column) => column.primaryKey())
    .addColumn("firstRun", "integer", (column) => column.notNull())
    .addColumn("run", "integer", (column) => column.notNull())
    .addColumn("prefix", "text", (column) => column.notNull())
    .addColumn("from", "text")
    .addColumn("startedAt", "text")
    .addColumn("token", "text")
    .addColumn("position", "integer", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("sightings")
    .addColumn("source", "integer", (column) => column.notNull())
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("run", "integer", (column) => column.notNull())
    .addColumn("version", "text")
    .addPrimaryKeyConstraint("sightings_by_id", ["source", "id"])
    .execute();
}
