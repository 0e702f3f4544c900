import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, mkdtemp, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Bundles, type Bundle, type Warn } from "../bundles/bundles.js";
import { messageOf, ScholarmatchError } from "../common/errors.js";
import { copyFromBackup, copyToBackup, isBackup, isSoundStore, renew, seal } from "../store/backup.js";
import { saveBundleChoice } from "../store/bundle-choice.js";
import { databaseUrl, rememberDatabaseUrl, sqliteFile } from "../store/database/location.js";
import { migrate } from "../store/database/migrate.js";
import { isSqliteInUse, openSqlite } from "../store/database/sqlite.js";
import { atomically, closeStore, connect, currentRevision, holdsSite, type Store } from "../store/store.js";

const all = (): boolean => true;
const none = (): boolean => false;

/** Writes the store and the bundle in service to one file, which appears whole or not at all. */
export async function backUp(store: Store, dataFolder: string, file: string, warn: Warn): Promise<void> {
  if ((await currentRevision(store)) === 0) {
    throw new ScholarmatchError("There is no site to back up; check --data and the database's address.");
  }
  const existing = await stat(file).catch(() => undefined);
  if (existing && !(existing.isFile() && (existing.size === 0 || (await isBackup(file))))) {
    throw new ScholarmatchError(`${file} exists and is not an earlier backup; name another file.`);
  }
  // Read first, so that the models know nothing that the copy of the store does not.
  const bundle = await new Bundles(store, dataFolder).read(all, warn);
  await withDraft(dirname(file), async (backup, draft) => {
    await migrate(backup);
    await copyToBackup(store, backup);
    await saveBundleChoice(backup, { chosen: 0, over: 0 });
    if (bundle) await new Bundles(backup).publish(bundle, none, warn);
    await seal(backup, "backup");
    await closeStore(backup);
    await chmod(draft, 0o600);
    await rename(draft, file);
  }).catch((cause: unknown) => {
    throw new ScholarmatchError(
      `${file} was not written (${messageOf(cause)}); check its folder and the room there.`,
    );
  });
}

/** Makes a backup the site, on whichever database is named. Says whether it brought models with it. */
export async function restore(
  file: string,
  dataFolder: string,
  replace: boolean,
  warn: Warn,
): Promise<boolean> {
  if (!(await stat(file).catch(() => undefined))?.isFile())
    throw new ScholarmatchError(`There is no file ${file}.`);
  const url = databaseUrl(dataFolder);
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  if (!replace && (await isOccupied(dataFolder, url))) {
    throw new ScholarmatchError(
      `${url ? "The database" : dataFolder} already holds a site; add --replace to discard it, or restore to an empty one.`,
    );
  }
  return withDraft(dataFolder, async (backup, draft) => {
    await copyFile(file, draft);
    // The file of a site that was killed has its latest changes beside it.
    if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${draft}-wal`);
    await chmod(draft, 0o600);
    if (!(await isSoundStore(backup).catch(none))) {
      throw new ScholarmatchError(`${file} is not a whole backup of Scholarmatch, so nothing was changed.`);
    }
    await migrate(backup);
    const saved = await new Bundles(backup).read(all, warn);
    const storeId = await renew(backup);
    const bundle = saved && { ...saved, models: saved.models.map((model) => ({ ...model, store: storeId })) };
    const restoring = { backup, bundle, dataFolder, warn };
    await (url === undefined ? restoreSqlite(restoring, draft) : restorePostgres(restoring, url));
    if (url !== undefined && existsSync(sqliteFile(dataFolder))) {
      // Or a command run without the variable would go on using the store that was left behind.
      await rememberDatabaseUrl(dataFolder, url);
      warn(
        `${dataFolder} now names this database. Delete its scholarmatch.sqlite and bundles, which no erasure reaches.`,
      );
    }
    return bundle !== undefined;
  });
}

interface Restoring {
  backup: Store;
  bundle?: Bundle;
  dataFolder: string;
  warn: Warn;
}

/** The old file is never opened as a store, since it may be damaged. Until the rename, the old site is whole. */
async function restoreSqlite({ backup, bundle, dataFolder, warn }: Restoring, draft: string): Promise<void> {
  const live = sqliteFile(dataFolder);
  if (isSqliteInUse(live)) throw inUse();
  const bundles = new Bundles(backup, dataFolder);
  const id = bundle && (await bundles.publish(bundle, none, warn));
  await seal(backup, "site");
  await closeStore(backup);
  for (const suffix of ["-wal", "-shm"]) await rm(live + suffix, { force: true });
  await rename(draft, live);
  await bundles.purge(id);
}

async function restorePostgres({ backup, bundle, dataFolder, warn }: Restoring, url: string): Promise<void> {
  const { isPostgresInUse } = await import("../store/database/postgres.js");
  const store = await connect(dataFolder, url);
  await atomically(store, async (transaction) => {
    if (await isPostgresInUse(transaction)) throw inUse();
    await copyFromBackup(backup, transaction);
    const bundles = new Bundles(transaction);
    await bundles.purge();
    if (bundle) await bundles.publish(bundle, none, warn);
  }).finally(() => closeStore(store));
}

/** An SQLite file that cannot be read may still hold something worth saving. */
async function isOccupied(dataFolder: string, url?: string): Promise<boolean> {
  if (url !== undefined) return holdsSite(dataFolder, url);
  return existsSync(sqliteFile(dataFolder)) && holdsSite(dataFolder).catch(all);
}

/** A running process would go on answering from its memory of the old site. */
function inUse(): ScholarmatchError {
  return new ScholarmatchError("The site is in use; stop its servers and workers, then restore again.");
}

/** Lends a store in a temporary file, which is made when it is first used. */
async function withDraft<T>(parent: string, work: (store: Store, file: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parent, ".scholarmatch-"));
  const store: Store = openSqlite(sqliteFile(folder));
  try {
    return await work(store, sqliteFile(folder));
  } finally {
    await closeStore(store);
    await rm(folder, { recursive: true, force: true });
  }
}
