import { sql, type Kysely, type SqlBool } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  // Texts are cut short because PostgreSQL cannot index a long one.
  await db.schema
    .createIndex("works_by_traits")
    .on("works")
    .expression(
      sql`source, substr(type, 1, 50), substr(access, 1, 50), "embargoUntil",
        (abstract is null), (advisors is null), (venue is null), ("references" is null)`,
    )
    .where(sql<SqlBool>`digest is not null`)
    .execute();
  await db.schema
    .createIndex("works_by_venue")
    .on("works")
    .expression(sql`source, substr(venue, 1, 500)`)
    .where(sql<SqlBool>`venue is not null`)
    .execute();

  await db.schema
    .createIndex("entities_by_kind")
    .on("entities")
    .columns(["kind", "id", "workCount"])
    .execute();
  await db.schema
    .createIndex("entities_by_merge")
    .on("entities")
    .column("mergedInto")
    .where("mergedInto", "is not", null)
    .execute();
  await db.schema.createIndex("events_by_time").on("events").columns(["reader", "time"]).execute();
}
