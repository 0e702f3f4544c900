// A backup is a store on SQLite, whichever database it came from. Opening it as one brings an old backup up to date.
import { randomInt } from "node:crypto";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { sql, type Kysely } from "kysely";
import { cancelJob, listStoredJobs } from "./jobs/jobs.js";
import { setCounter, type Store } from "./store.js";

type Row = Record<string, unknown>;

/** Well under both databases' limits on the parameters of a statement. */
const VALUES_AT_ONCE = 10_000;

/** SQLite's application id, "schm" in ASCII, and its place in the file. */
const BACKUP_MARK = 0x7363686d;
const MARK_OFFSET = 68;

/** Each side has its own migrations, and the files that matter are copied as a bundle. */
const LEFT_OUT = ["migrations", "files"];

/** Copies the store as it is at one moment, without holding up its writers. */
export async function copyToBackup(store: Store, backup: Store): Promise<void> {
  const tables = await tablesOf(backup);
  const snapshot = store.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  await snapshot.execute((from) => backup.transaction().execute((to) => copyTables(tables, from, to)));
}

/** Replaces all that the store holds. Call it in a transaction. */
export async function copyFromBackup(backup: Store, store: Store): Promise<void> {
  await cancelUnfinishedJobs(store);
  await copyTables(await tablesOf(backup), backup, store);
}

/**
 * Readies a copy of a backup to become a site, and returns its new id. No bundle that was trained since the backup
 * has that id, so none is used with it.
 */
export async function renew(backup: Store): Promise<number> {
  const id = randomInt(2 ** 31);
  await setCounter(backup, "store", id);
  await cancelUnfinishedJobs(backup);
  await backup.deleteFrom("files").execute();
  return id;
}

/** Whether SQLite finds the file whole, and it has a store's tables. */
export async function isSoundStore(backup: Store): Promise<boolean> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(backup);
  const tables = await tablesOf(backup);
  return rows[0]?.quick_check === "ok" && ["counters", "works"].every((name) => tables.includes(name));
}

/** Moves everything from SQLite's log into the one file. Closing would too, but would keep quiet on a full disk. */
export async function seal(store: Store, as: "backup" | "site"): Promise<void> {
  await sql`pragma application_id = ${sql.lit(as === "backup" ? BACKUP_MARK : 0)}`.execute(store);
  await sql`pragma wal_checkpoint(truncate)`.execute(store);
}

export async function isBackup(file: string): Promise<boolean> {
  const header = await buffer(createReadStream(file, { start: MARK_OFFSET, end: MARK_OFFSET + 3 }));
  return header.length === 4 && header.readInt32BE() === BACKUP_MARK;
}

/** In the order of their making, which puts each after those that it refers to. */
async function tablesOf(backup: Store): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from sqlite_schema where type = 'table' and name not like 'sqlite%' order by rowid
  `.execute(backup);
  return rows.map(({ name }) => name).filter((name) => !LEFT_OUT.includes(name));
}

async function copyTables(tables: string[], source: Store, target: Store): Promise<void> {
  const [from, to] = [source, target] as unknown as [
    Kysely<Record<string, Row>>,
    Kysely<Record<string, Row>>,
  ];
  for (const table of tables.toReversed()) await to.deleteFrom(table).execute();
  for (const table of tables) {
    const rows: Row[] = [];
    const flush = (): Promise<unknown> => to.insertInto(table).values(rows.splice(0)).execute();
    for await (const row of from.selectFrom(table).selectAll().stream(500)) {
      if (rows.push(row) * Object.keys(row).length >= VALUES_AT_ONCE) await flush();
    }
    if (rows.length > 0) await flush();
  }
}

async function cancelUnfinishedJobs(store: Store): Promise<void> {
  for (const state of ["running", "queued"] as const) {
    for (const { id } of await listStoredJobs(store, { state, limit: 2 ** 30 })) await cancelJob(store, id);
  }
}
