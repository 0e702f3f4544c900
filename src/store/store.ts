import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { PostgresIntrospector, sql, type Kysely } from "kysely";
import { codeOf, messageOf, ScholarmatchError } from "../common/errors.js";
import { databaseUrl, isPostgresUrl, SCHEMA, sqliteFile } from "./database/location.js";
import { migrate } from "./database/migrate.js";
import { openSqlite } from "./database/sqlite.js";

/** Each file of the store adds the tables that it owns to this interface. */
export interface Tables {
  counters: { name: string; value: number };
}

/** The database, or one transaction in it. Code outside this folder only passes it on. */
export type Store = Kysely<Tables>;

/** Opens a site's store, on SQLite unless PostgreSQL is named, and brings its tables up to date. */
export async function openStore(dataFolder: string): Promise<Store> {
  const url = databaseUrl(dataFolder);
  if (url !== undefined && (await wouldHideSite(dataFolder, url))) {
    throw new ScholarmatchError(
      `The site is in ${sqliteFile(dataFolder)} and the PostgreSQL database is empty; to move it there, run \`scholarmatch backup FILE\` without the database's address and \`scholarmatch restore FILE\` with it.`,
    );
  }
  return connect(dataFolder, url);
}

/** Whether a folder holds a site on SQLite that would seem to be gone if this database were used instead. */
export async function wouldHideSite(dataFolder: string, url: string): Promise<boolean> {
  return existsSync(sqliteFile(dataFolder)) && !(await holdsSite(dataFolder, url)) && holdsSite(dataFolder);
}

/** The library leaves DATABASE_URL to its host, although a command may have put the site there. */
export async function overlooksDatabaseUrl(store: Store): Promise<boolean> {
  const isNamed = isPostgresUrl(process.env.DATABASE_URL ?? "");
  return isNamed && !isShared(store) && (await currentRevision(store)) === 0;
}

/** Whether anything has ever been stored. It only looks, since the database may not be ours to change. */
export async function holdsSite(dataFolder: string, url?: string): Promise<boolean> {
  const store = await connect(dataFolder, url, (untouched) => sql`select 1`.execute(untouched));
  try {
    const tables = await store.introspection.getTables();
    const isSetUp = tables.some(({ schema = SCHEMA, name }) => schema === SCHEMA && name === "counters");
    return isSetUp && (await currentRevision(store)) > 0;
  } finally {
    await closeStore(store);
  }
}

/** Opens the PostgreSQL database at `url` or, without one, the folder's SQLite file. */
export async function connect(
  dataFolder: string,
  url?: string,
  prepare: (store: Store) => Promise<unknown> = setUp,
): Promise<Store> {
  let store: Store | undefined;
  try {
    if (url === undefined) await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    store =
      url === undefined
        ? openSqlite(sqliteFile(dataFolder))
        : (await import("./database/postgres.js")).openPostgres(url);
    await prepare(store);
    return store;
  } catch (error) {
    await store?.destroy();
    if (error instanceof ScholarmatchError) throw error;
    const cause = messageOf(error) || String(codeOf(error));
    throw new ScholarmatchError(
      url === undefined
        ? `The data folder ${dataFolder} cannot be opened (${cause}); check it, or name another with --data.`
        : `The PostgreSQL database cannot be opened (${cause}); check that it runs, and its address.`,
      { cause: error },
    );
  }
}

async function setUp(store: Store): Promise<void> {
  if (!isShared(store)) return migrate(store);
  const { withSetUpLock } = await import("./database/postgres.js");
  const { installQueue } = await import("./jobs/boss-queue.js");
  await withSetUpLock(store, async (connection) => {
    await migrate(connection);
    await installQueue(connection);
  });
}

/** Rewrites the database, so that nothing deleted lingers in its files. It keeps other writers waiting. */
export async function scrub(store: Store): Promise<void> {
  await sql`vacuum`.execute(store);
  if (isShared(store)) return;
  // A reader in another process can keep the log from being emptied for a moment.
  const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(truncate)`;
  for (let tries = 0; tries < 100 && (await checkpoint.execute(store)).rows[0]!.busy; tries++)
    await setTimeout(100);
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
