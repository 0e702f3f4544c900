/// <reference types="node" />
import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";

interface Tables {
  counters: { name: string; value: number };
  pseudonym_key: { value: string };
}

export async function up(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .createTable("events")
    .addColumn("reader", "text", (column) => column.notNull())
    .addColumn("work", "integer", (column) => column.notNull())
    .addColumn("action", "text", (column) => column.notNull())
    .addColumn("time", "bigint", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("events_by_reader", ["reader", "work", "action"])
    .execute();
  await db.schema.createIndex("events_by_work").on("events").columns(["work", "time", "reader"]).execute();

  await db.schema
    .createTable("pseudonym_key")
    .addColumn("value", "text", (column) => column.primaryKey())
    .execute();
  await db
    .insertInto("pseudonym_key")
    .values({ value: randomBytes(32).toString("base64url") })
    .execute();
  await db.insertInto("counters").values({ name: "erasures", value: 0 }).execute();
}
