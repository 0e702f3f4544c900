import type { Kysely } from "kysely";

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db.insertInto("counters").values({ name: "venueScopes", value: 0 }).execute();
  await db.schema
    .createTable("venue_entries")
    .addColumn("venue", "integer", (column) => column.notNull())
    .addColumn("origin", "text", (column) => column.notNull())
    .addColumn("updated", "text", (column) => column.notNull())
    .addColumn("facts", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("venue_entries_key", ["venue", "origin"])
    .execute();
}
