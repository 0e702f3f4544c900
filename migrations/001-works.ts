import type { CreateTableBuilder, Kysely } from "kysely";

const OPTIONAL_TEXT = [
  ...["type", "title", "language", "doi", "url", "venue", "degree", "department", "institution"],
  ...["access", "embargoUntil", "sets", "urls", "issn", "authors", "authorIds", "advisors", "advisorIds"],
  // Long columns come last, so that reading the short ones skips them.
  ...["committee", "keywords", "textLanguages", "abstract", "translations", "references"],
];

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db.schema
    .createTable("counters")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "integer", (column) => column.notNull())
    .execute();
  await db
    .insertInto("counters")
    .values([
      { name: "revision", value: 0 },
      { name: "work", value: 0 },
      { name: "store", value: Math.floor(Math.random() * 2 ** 31) },
    ])
    .execute();

  await db.schema
    .createTable("settings")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("value", "text", (column) => column.notNull())
    .execute();

  const works: CreateTableBuilder<"works", string> = db.schema
    .createTable("works")
    .addColumn("key", "integer", (column) => column.primaryKey())
    .addColumn("source", "integer", (column) => column.notNull())
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("digest", "text")
    .addColumn("year", "integer")
    .addUniqueConstraint("works_by_id", ["source", "id"]);
  await OPTIONAL_TEXT.reduce((table, name) => table.addColumn(name, "text"), works).execute();
  await db.schema.createIndex("works_by_revision").on("works").columns(["revision", "key"]).execute();
}
