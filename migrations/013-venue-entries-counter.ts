import type { Kysely } from "kysely";

export async function up(db: Kysely<{ counters: { name: string; value: number } }>): Promise<void> {
  await db.insertInto("counters").values({ name: "venueEntries", value: 0 }).execute();
}
