import type { Kysely } from "kysely";

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db.insertInto("counters").values({ name: "logEntry", value: 0 }).execute();

  await db.schema
    .createTable("accounts")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("role", "text", (column) => column.notNull())
    .addColumn("passwordHash", "text", (column) => column.notNull())
    .addColumn("createdAt", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("sessions")
    .addColumn("digest", "text", (column) => column.primaryKey())
    .addColumn("holder", "text", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("flash", "text")
    .addColumn("expiresAt", "bigint", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("api_tokens")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("digest", "text", (column) => column.notNull().unique())
    .addColumn("createdAt", "text", (column) => column.notNull())
    .addColumn("lastUsedOn", "text")
    .execute();

  await db.schema
    .createTable("change_log")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("at", "text", (column) => column.notNull())
    .addColumn("who", "text", (column) => column.notNull())
    .addColumn("area", "text", (column) => column.notNull())
    .addColumn("what", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("daily_counts")
    .addColumn("day", "text", (column) => column.notNull())
    .addColumn("task", "text", (column) => column.notNull())
    .addColumn("shown", "integer", (column) => column.notNull())
    .addColumn("followed", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("daily_counts_by_day", ["day", "task"])
    .execute();

  await db.schema
    .createTable("rate_windows")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("hits", "integer", (column) => column.notNull())
    .addColumn("endsAt", "bigint", (column) => column.notNull())
    .execute();
}
