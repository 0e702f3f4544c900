import type { OnConflictBuilder, OnConflictUpdateBuilder, SelectQueryBuilder } from "kysely";
import { getOrAdd } from "../common/collections.js";
import type { StoredWork } from "../corpus/work.js";
import { bulkInsert } from "./bulk-insert.js";
import { pagesChanged } from "./changes.js";
import { advanceCounter, batchesOf, change, type Store, type Tables } from "./store.js";
import { CONTENT_COLUMNS, contentOf, workOf, type PreparedWork, type WorkRow } from "./work-rows.js";

declare module "./store.js" {
  interface Tables {
    staged_works: WorkRow;
  }
}

/** The source of every imported work. Harvested sources are numbered from 1. */
export const FILES = 0;

const PAGE_SIZE = 2000;
/** Many works say the same in these, and can share one copy of the text. */
const RECURRING = ["type", "language", "access", "degree", "department", "institution"] as const;

const COLUMNS: (keyof WorkRow)[] = ["key", "source", "id", "revision", ...CONTENT_COLUMNS];
const NO_CONTENT = Object.fromEntries(CONTENT_COLUMNS.map((column) => [column, null]));

const upsertWorks = bulkInsert<"works">(COLUMNS, (store, rows) =>
  store.insertInto("works").values(rows).onConflict(replaceContent),
);
const stageWorks = bulkInsert<"staged_works">(COLUMNS, (store, rows) =>
  store.insertInto("staged_works").values(rows),
);

export type WorkWith<Field extends keyof StoredWork> = Pick<StoredWork, Field | "key">;

/** The live works in key order, a page at a time, with just the fields named. */
export async function* readWorks<Field extends keyof StoredWork>(
  store: Store,
  fields: readonly Field[],
): AsyncGenerator<WorkWith<Field>[]> {
  const live = selectWorks(store, fields).where("digest", "is not", null).orderBy("key").limit(PAGE_SIZE);
  let rows = await live.execute();
  while (rows.length > 0) {
    yield rows.map(workOf) as WorkWith<Field>[];
    rows = await live.where("key", ">", rows.at(-1)!.key).execute();
  }
}

/** Those of these works that are live, in the order asked for. */
export async function readWorksByKey<Field extends keyof StoredWork>(
  store: Store,
  keys: number[],
  fields: readonly Field[],
): Promise<WorkWith<Field>[]> {
  const found = new Map<number, WorkWith<Field>>();
  for (const batch of batchesOf(keys)) {
    const live = selectWorks(store, fields).where("key", "in", batch).where("digest", "is not", null);
    for (const row of await live.execute()) found.set(row.key, workOf(row) as WorkWith<Field>);
  }
  return keys.flatMap((key) => found.get(key) ?? []);
}

export async function readWork<Field extends keyof StoredWork>(
  store: Store,
  key: number,
  fields: readonly Field[],
): Promise<WorkWith<Field> | undefined> {
  return (await readWorksByKey(store, [key], fields))[0];
}

/** What was saved or deleted after a revision. */
export async function readWorkChanges<Field extends keyof StoredWork>(
  store: Store,
  fields: readonly Field[],
  afterRevision: number,
): Promise<{ saved: WorkWith<Field>[]; deleted: number[] }> {
  const texts = new Map<string, string>();
  const recurring = RECURRING.filter((field) => (fields as readonly string[]).includes(field));
  const saved: WorkWith<Field>[] = [];
  const deleted: number[] = [];
  // Only a deleted work has no title.
  for await (const page of pagesChanged(selectWorks(store, [...fields, "title"]), "key", afterRevision)) {
    for (const row of page) {
      for (const field of recurring) {
        const text = row[field];
        if (text !== null) row[field] = getOrAdd(texts, text, String);
      }
      if (row.title === null) deleted.push(row.key);
      else saved.push(workOf(row) as WorkWith<Field>);
    }
  }
  return { saved, deleted };
}

/** The revision of the latest change to any work. */
export async function worksRevision(store: Store): Promise<number> {
  const row = await store
    .selectFrom("works")
    .select(({ fn }) => fn.max<number | null>("revision").as("latest"))
    .executeTakeFirstOrThrow();
  return row.latest ?? 0;
}

/** The digests of those of the named works that are live. */
export async function readDigests(store: Store, source: number, ids: string[]): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  for (const batch of batchesOf(ids)) {
    const rows = await store
      .selectFrom("works")
      .select(["id", "digest"])
      .where("source", "=", source)
      .where("id", "in", batch)
      .execute();
    for (const { id, digest } of rows) if (digest !== null) digests.set(id, digest);
  }
  return digests;
}

/** Adds or replaces works, whose ids must differ from one another. */
export async function saveWorks(store: Store, source: number, works: PreparedWork[]): Promise<void> {
  if (works.length === 0) return;
  await change(store, async (transaction, revision) => {
    let key = (await advanceCounter(transaction, "work", works.length)) - works.length;
    await upsertWorks(
      transaction,
      works.map((work) => [++key, source, work.id, revision, ...contentOf(work)]),
    );
  });
}

/**
 * Saves all the works that `produce` stages, or none if it fails. They wait in a temporary table, which
 * locks nobody out and dies with the process. `produce` must read through the store that it is handed.
 */
export function saveWorksAtOnce(
  store: Store,
  source: number,
  produce: (store: Store, stage: (works: PreparedWork[]) => Promise<void>) => Promise<void>,
): Promise<void> {
  return store.connection().execute(async (connection) => {
    const noWorks = connection.selectFrom("works").selectAll().limit(0);
    await connection.schema.createTable("staged_works").temporary().as(noWorks).execute();
    try {
      let staged = 0;
      await produce(connection, (works) =>
        stageWorks(
          connection,
          works.map((work) => [++staged, source, work.id, 0, ...contentOf(work)]),
        ),
      );
      if (staged > 0) await adoptStagedWorks(connection, staged);
    } finally {
      await connection.schema.dropTable("staged_works").execute();
    }
  });
}

/** Returns how many of the works were live. */
export async function deleteWorks(store: Store, source: number, ids: string[]): Promise<number> {
  const live = [...(await readDigests(store, source, ids)).keys()];
  if (live.length === 0) return 0;
  await change(store, async (transaction, revision) => {
    for (const batch of batchesOf(live)) {
      await transaction
        .updateTable("works")
        .set({ ...NO_CONTENT, revision })
        .where("source", "=", source)
        .where("id", "in", batch)
        .execute();
    }
  });
  return live.length;
}

function adoptStagedWorks(store: Store, amount: number): Promise<void> {
  return change(store, async (transaction, revision) => {
    const lastKey = (await advanceCounter(transaction, "work", amount)) - amount;
    const staged = transaction
      .selectFrom("staged_works")
      .select((row) => [row("key", "+", lastKey).as("key"), row.lit(revision).as("revision")])
      .select(["source", "id", ...CONTENT_COLUMNS])
      // Without a WHERE clause, SQLite takes the ON of ON CONFLICT for a join.
      .where("key", ">", 0);
    await transaction
      .insertInto("works")
      .columns(["key", "revision", "source", "id", ...CONTENT_COLUMNS])
      .expression(staged)
      .onConflict(replaceContent)
      .execute();
  });
}

function replaceContent(
  conflict: OnConflictBuilder<Tables, "works">,
): OnConflictUpdateBuilder<Tables & { excluded: WorkRow }, "works" | "excluded"> {
  const replaced = ["revision" as const, ...CONTENT_COLUMNS];
  return conflict
    .columns(["source", "id"])
    .doUpdateSet((row) => Object.fromEntries(replaced.map((name) => [name, row.ref(`excluded.${name}`)])));
}

function selectWorks(
  store: Store,
  fields: readonly (keyof StoredWork)[],
): SelectQueryBuilder<Tables, "works", Pick<WorkRow, keyof StoredWork>> {
  return store.selectFrom("works").select([...new Set(["key" as const, ...fields])]);
}
