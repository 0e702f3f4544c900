import { join } from "node:path";
import { withFileLock } from "./sqlite.js";
import { isShared, type Store } from "./store.js";

/**
 * Does the work unless another process, on any machine, holds the lock. The lock dies with its holder, so a kill
 * delays nobody. `lost` aborts if the database drops it.
 */
export async function withJobLock(
  store: Store,
  dataFolder: string,
  work: (lost: AbortSignal) => Promise<void>,
): Promise<void> {
  if (isShared(store)) return (await import("./postgres.js")).withAdvisoryJobLock(store, work);
  return withFileLock(join(dataFolder, "jobs.lock"), () => work(new AbortController().signal));
}
