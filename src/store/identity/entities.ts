import { append } from "../../common/collections.js";
import type {
  CountedEntity,
  DoubtfulPair,
  EntityKind,
  EntityRecord,
  Links,
} from "../../corpus/identity/entity.js";
import { pagesChanged } from "../changes.js";
import type { Store } from "../store.js";
import { entityOf, linksOf, recordOf } from "./rows.js";

const ENTITY_COLUMNS = ["id", "kind", "name", "aliases", "identifiers", "mergedInto", "workCount"] as const;

/** The links written after a revision. */
export async function readLinks(store: Store, afterRevision = -1): Promise<Links[]> {
  const rows = store.selectFrom("links").select(["work", "duplicateOf", "targets"]);
  const links: Links[] = [];
  for await (const page of pagesChanged(rows, "work", afterRevision)) links.push(...page.map(linksOf));
  return links;
}

/** Whether identity has ever been settled for any work. */
export async function hasLinks(store: Store): Promise<boolean> {
  return (await store.selectFrom("links").select("work").limit(1).execute()).length > 0;
}

/** The people and venues written after a revision, with those that are retired or have no works left. */
export async function readEntities(store: Store, afterRevision = -1): Promise<CountedEntity[]> {
  const rows = store.selectFrom("entities").select(ENTITY_COLUMNS);
  const entities: CountedEntity[] = [];
  for await (const page of pagesChanged(rows, "id", afterRevision)) entities.push(...page.map(entityOf));
  return entities;
}

/** In order of id. Other work gets its turn between pages, since a server may be the one reading. */
export async function readEntityRecords(
  store: Store,
  isWanted: (record: EntityRecord) => boolean = () => true,
  kind?: EntityKind,
): Promise<EntityRecord[]> {
  const rows = store.selectFrom("entities").selectAll();
  const records: EntityRecord[] = [];
  for await (const page of pagesChanged(kind ? rows.where("kind", "=", kind) : rows, "id", -1))
    records.push(...page.map(recordOf).filter(isWanted));
  return records;
}

export async function readEntityRecord(store: Store, id: number): Promise<EntityRecord | undefined> {
  const row = await store.selectFrom("entities").selectAll().where("id", "=", id).executeTakeFirst();
  return row && recordOf(row);
}

/** For each id that a merge has retired, the id that it leads to. */
export async function readMerges(store: Store): Promise<Map<number, number>> {
  const rows = await store
    .selectFrom("entities")
    .select(["id", "mergedInto"])
    .where("mergedInto", "is not", null)
    .execute();
  return new Map(rows.map(({ id, mergedInto }) => [id, mergedInto!]));
}

/** The records of the ids that were merged into this one. */
export async function readMergedInto(store: Store, id: number): Promise<EntityRecord[]> {
  const merged = store.selectFrom("entities").selectAll().where("mergedInto", "=", id).orderBy("id");
  return (await merged.execute()).map(recordOf);
}

export async function lastEntityId(store: Store): Promise<number> {
  const row = await store
    .selectFrom("entities")
    .select("id")
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.id ?? 0;
}

/** The review queue. First come the pairs in which both sides have many works, since they matter most. */
export function readDoubtfulPairs(store: Store, limit: number): Promise<DoubtfulPair[]> {
  return store
    .selectFrom("doubtful_pairs")
    .innerJoin("entities as a", "a.id", "first")
    .innerJoin("entities as b", "b.id", "second")
    .select(["first", "second", "reason"])
    .orderBy((row) => row("a.workCount", "*", row.ref("b.workCount")), "desc")
    .orderBy("first")
    .orderBy("second")
    .limit(limit)
    .execute();
}

/** For each id in the review queue, those that it may be the same as. With `about`, only its pairs are read. */
export async function readDoubts(store: Store, about?: number): Promise<Map<number, number[]>> {
  const doubts = new Map<number, number[]>();
  const pairs = store
    .selectFrom("doubtful_pairs")
    .select(["first", "second"])
    .$if(about !== undefined, (all) =>
      all.where((row) => row("first", "=", about!).or("second", "=", about!)),
    )
    .orderBy("first")
    .orderBy("second");
  for (const { first, second } of await pairs.execute()) {
    append(doubts, first, second);
    append(doubts, second, first);
  }
  return doubts;
}

export async function countDoubtfulPairs(store: Store): Promise<number> {
  const pairs = store.selectFrom("doubtful_pairs").select(store.fn.countAll<number>().as("amount"));
  return (await pairs.executeTakeFirstOrThrow()).amount;
}

/** The people, or the venues, that a live work names. */
export async function countEntities(store: Store, kind: EntityKind): Promise<number> {
  const live = store.selectFrom("entities").where("kind", "=", kind).where("workCount", ">", 0);
  return (await live.select(store.fn.countAll<number>().as("amount")).executeTakeFirstOrThrow()).amount;
}

export async function countIdentities(
  store: Store,
): Promise<{ people: number; venues: number; doubtfulPairs: number; duplicates: number }> {
  const duplicates = store.selectFrom("links").select(store.fn.count<number>("duplicateOf").as("amount"));
  return {
    people: await countEntities(store, "person"),
    venues: await countEntities(store, "venue"),
    doubtfulPairs: await countDoubtfulPairs(store),
    duplicates: (await duplicates.executeTakeFirstOrThrow()).amount,
  };
}
