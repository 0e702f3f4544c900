import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("embeddings")
    .addColumn("encoder", "text", (column) => column.notNull())
    .addColumn("digest", "text", (column) => column.notNull())
    .addColumn("vector", "bytea", (column) => column.notNull())
    .addPrimaryKeyConstraint("embeddings_by_text", ["encoder", "digest"])
    .execute();
}
