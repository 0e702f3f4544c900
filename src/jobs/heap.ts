import { totalmem } from "node:os";
import { readCounter, type Store } from "../store/store.js";

/** Training this many works fits the least heap that Node gives a process by default. */
const FEW_WORKS = 150_000;
const SHARE_OF_MEMORY = 0.75;
/** By default a heap may grow to four times what it holds before it is collected. */
export const SLOW_GROWTH = "--heap-growing-percent=40";
/** Fewer short-lived objects are then copied, which saves a tenth of the time. */
const LARGE_NURSERY = "--max-semi-space-size=64";
const SETS_HEAP = /--max[-_]old[-_]space[-_]size/;

/**
 * The flags for a process that will hold the whole corpus. Without them Node stops at a heap of 2 or 4 GB, however
 * large the machine. There are none for a small site, or where NODE_OPTIONS sets a limit of its own.
 */
export async function heapFlags(store: Store): Promise<string[]> {
  if (SETS_HEAP.test(process.env.NODE_OPTIONS ?? "") || (await readCounter(store, "work")) < FEW_WORKS)
    return [];
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const megabytes = Math.floor((SHARE_OF_MEMORY * bytes) / 2 ** 20);
  return [`--max-old-space-size=${megabytes}`, SLOW_GROWTH, LARGE_NURSERY];
}

/** Whether this process may be too small to hold the whole corpus. */
export async function isCramped(store: Store): Promise<boolean> {
  return !SETS_HEAP.test(process.execArgv.join(" ")) && (await heapFlags(store)).length > 0;
}
