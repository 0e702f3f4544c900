import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

const COUNTERS = ["decision", "identityVersion", "identitySettled"];

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db
    .insertInto("counters")
    .values(COUNTERS.map((name) => ({ name, value: 0 })))
    .execute();

  await db.schema
    .createTable("entities")
    .addColumn("id", "integer", primary)
    .addColumn("revision", "integer", required)
    .addColumn("kind", "text", required)
    .addColumn("name", "text", required)
    .addColumn("mergedInto", "integer")
    .addColumn("workCount", "integer", required)
    .addColumn("aliases", "text", required)
    .addColumn("identifiers", "text", required)
    .addColumn("works", "text", required)
    .execute();
  await db.schema.createIndex("entities_by_revision").on("entities").column("revision").execute();

  await db.schema
    .createTable("links")
    .addColumn("work", "integer", primary)
    .addColumn("revision", "integer", required)
    .addColumn("duplicateOf", "integer")
    .addColumn("targets", "text", required)
    .execute();
  await db.schema.createIndex("links_by_revision").on("links").column("revision").execute();

  await db.schema
    .createTable("doubtful_pairs")
    .addColumn("first", "integer", required)
    .addColumn("second", "integer", required)
    .addColumn("reason", "text", required)
    .addPrimaryKeyConstraint("doubtful_pairs_key", ["first", "second"])
    .execute();

  await db.schema
    .createTable("identity_decisions")
    .addColumn("id", "integer", primary)
    .addColumn("revision", "integer", required)
    .addColumn("madeAt", "text", required)
    .addColumn("undoneAt", "text")
    .addColumn("summary", "text", required)
    .addColumn("ruling", "text", required)
    .execute();
}
