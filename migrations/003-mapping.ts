import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("mappings")
    .addColumn("source", "integer", (column) => column.notNull().references("sources.id").onDelete("cascade"))
    .addColumn("field", "text", (column) => column.notNull())
    .addColumn("target", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("mappings_by_field", ["source", "field"])
    .execute();

  // Keyed by digest because PostgreSQL cannot index a long text.
  await db.schema
    .createTable("notices")
    .addColumn("source", "integer", (column) => column.notNull().references("sources.id").onDelete("cascade"))
    .addColumn("digest", "text", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("notices_by_digest", ["source", "digest"])
    .execute();
}
