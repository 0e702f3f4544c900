import { join } from "node:path";
import { withFileLock } from "../database/sqlite.js";
import { isShared, type Store } from "../store.js";

export interface JobLock {
  /** Aborts if the database drops the lock. */
  lost: AbortSignal;
  /** Looks now, so that `lost` is up to date. */
  check(): Promise<void>;
}

/**
 * Does the work unless another process, on any machine, holds the lock. The lock dies with its holder, so a kill
 * delays nobody.
 */
export async function withJobLock(
  store: Store,
  dataFolder: string,
  work: (lock: JobLock) => Promise<void>,
): Promise<void> {
  if (isShared(store)) return (await import("../database/postgres.js")).withAdvisoryJobLock(store, work);
  const neverLost = { lost: new AbortController().signal, check: () => Promise.resolve() };
  return withFileLock(join(dataFolder, "jobs.lock"), () => work(neverLost));
}
