import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Warn } from "../../bundles/bundles.js";
import { isLarge } from "../../jobs/heap.js";
import type { Store } from "../../store/store.js";
import type { Order, Reply } from "./reply.js";
import type { SecondThread } from "./second-thread.js";

/** A shorter file is answered before a second thread would have loaded. */
export const LONG_BATCH_BYTES = 200_000;
const MOST_WAITING = 64;

/** The reply to each line of a file, or of standard input for "-", in order. */
export async function* answerBatch(
  store: Store,
  file: string,
  order: Order,
  warn: Warn,
): AsyncGenerator<Reply> {
  // Started first, so that both threads load their modules at the same time.
  const second = await secondThreadFor(store, file, order);
  try {
    const { readJsonLines } = await import("../../sources/files/json/lines.js");
    const { openTask, replyTo } = await import("./reply.js");
    const ask = await openTask(store, order, warn);
    const waiting: (Reply | Promise<Reply>)[] = [];
    for await (const entry of readJsonLines(file)) {
      waiting.push(second?.take(entry) ?? (await replyTo(entry, order, ask)));
      // The turn of the event loop lets the second thread's replies in.
      if (second) await setImmediate();
      if (!second || waiting.length > MOST_WAITING) yield waiting.shift()!;
    }
    for (const reply of waiting) yield reply;
  } finally {
    await second?.close();
  }
}

/** A large site is not held twice, and a program that writes to a pipe may wait for each answer. */
async function secondThreadFor(store: Store, file: string, order: Order): Promise<SecondThread | undefined> {
  const bytes = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (bytes < LONG_BATCH_BYTES || availableParallelism() < 2 || (await isLarge(store))) return undefined;
  const { SecondThread } = await import("./second-thread.js");
  return new SecondThread(order);
}
