import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

const COUNTERS = ["declarations", "office", "rosterTopics"];

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db
    .insertInto("counters")
    .values(COUNTERS.map((name) => ({ name, value: 0 })))
    .execute();

  await db.schema
    .createTable("declarations")
    .addColumn("id", "integer", primary)
    .addColumn("facts", "text", required)
    .execute();

  await db.schema
    .createTable("roster")
    .addColumn("person", "integer", primary)
    .addColumn("entry", "text", required)
    .execute();

  await db.schema
    .createTable("opt_outs")
    .addColumn("person", "integer", primary)
    .addColumn("origin", "text", required)
    .addColumn("madeAt", "text", required)
    .addColumn("lastId", "integer", required)
    .execute();

  await db.schema
    .createTable("hidden_names")
    .addColumn("person", "integer", required)
    .addColumn("spelling", "text", required)
    .addColumn("lastId", "integer", required)
    .addPrimaryKeyConstraint("hidden_names_key", ["person", "spelling"])
    .execute();

  await db.schema
    .createTable("lineage")
    .addColumn("student", "integer", required)
    .addColumn("advisor", "integer", required)
    .addColumn("degree", "text", required)
    .addColumn("year", "integer")
    .addPrimaryKeyConstraint("lineage_key", ["student", "advisor", "degree"])
    .execute();

  await db.schema.createTable("erasures").addColumn("digest", "text", primary).execute();
}
