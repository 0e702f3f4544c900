import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { PostgresIntrospector, type Kysely } from "kysely";
import { messageOf, ScholarmatchError } from "../errors.js";
import { migrate } from "./migrate.js";
import { openSqlite } from "./sqlite.js";

/** Each file of the store adds the tables that it owns to this interface. */
export interface Tables {
  counters: { name: string; value: number };
}

/** The database, or one transaction in it. Code outside this folder only passes it on. */
export type Store = Kysely<Tables>;

export async function openStore(dataFolder: string): Promise<Store> {
  let store: Store | undefined;
  try {
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    store = openSqlite(join(dataFolder, "scholarmatch.sqlite"));
    await migrate(store);
    return store;
  } catch (error) {
    await store?.destroy();
    if (error instanceof ScholarmatchError) throw error;
    throw new ScholarmatchError(
      `The data folder ${dataFolder} cannot be opened (${messageOf(error)}); check it, or name another with --data.`,
      { cause: error },
    );
  }
}

/** Whether the store is on PostgreSQL, where machines that share nothing else may use it. */
export function isShared(store: Store): boolean {
  return store.introspection instanceof PostgresIntrospector;
}

export function closeStore(store: Store): Promise<void> {
  return store.destroy();
}

/**
 * Makes one change, whole or not at all, under a new revision number. Rows stamped with it are how other
 * processes learn what changed. Inside another change, it joins that one's transaction.
 */
export function change<T>(store: Store, write: (store: Store, revision: number) => Promise<T>): Promise<T> {
  return atomically(store, async (transaction) =>
    write(transaction, await advanceCounter(transaction, "revision", 1)),
  );
}

/** A transaction for what no answer depends on. Inside another, it joins that one. */
export function atomically<T>(store: Store, write: (store: Store) => Promise<T>): Promise<T> {
  return store.isTransaction ? write(store) : store.transaction().execute(write);
}

/** Rises with every change. */
export function currentRevision(store: Store): Promise<number> {
  return readCounter(store, "revision");
}

/** Tells this store from any other, in which the same keys would mean other works. */
export function storeId(store: Store): Promise<number> {
  return readCounter(store, "store");
}

export async function readCounter(store: Store, name: string): Promise<number> {
  const row = await store
    .selectFrom("counters")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirstOrThrow();
  return row.value;
}

export async function setCounter(store: Store, name: string, value: number): Promise<void> {
  await store.updateTable("counters").set({ value }).where("name", "=", name).execute();
}

/** Keys come from counters because SQLite and PostgreSQL generate them in different ways. */
export async function advanceCounter(store: Store, name: string, by: number): Promise<number> {
  const row = await store
    .updateTable("counters")
    .set((row) => ({ value: row("value", "+", by) }))
    .where("name", "=", name)
    .returning("value")
    .executeTakeFirstOrThrow();
  return row.value;
}

/** Cuts a list into pieces that stay under the databases' limits on parameters in one statement. */
export function* batchesOf<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
