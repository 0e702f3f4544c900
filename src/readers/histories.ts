import type { Settings } from "../settings/manifest.js";
import {
  countEvents,
  pseudonymsOf,
  readEvents,
  readEventsByReader,
  type StoredEvent,
} from "../store/events.js";
import type { Store } from "../store/store.js";
import { retainedSince } from "./event.js";

/** The cap on one reader's weight: no more works of theirs count, and each counts once. */
export const MOST_WORKS = 200;

/** For each reader, the keys of the works that they used, oldest first. None while events are off. */
export async function readerHistories(store: Store, settings: Settings): Promise<number[][]> {
  const histories: number[][] = [];
  if (!settings["events.enabled"]) return histories;
  for await (const events of readEventsByReader(store, retainedSince(settings)))
    histories.push(historyFrom(events));
  return histories;
}

/** The history of the reader whom the host knows as `user`. */
export async function readerHistory(store: Store, settings: Settings, user: string): Promise<number[]> {
  const reader = (await pseudonymsOf(store))(user);
  return historyFrom(await readEvents(store, [reader], retainedSince(settings)));
}

/** Changes whenever the histories do. */
export async function historiesVersion(store: Store, settings: Settings): Promise<string> {
  return settings["events.enabled"] ? JSON.stringify(await countEvents(store, retainedSince(settings))) : "";
}

/** One reader's works, oldest first. Past the cap, the oldest of those that were only read are the first to go. */
function historyFrom(events: Pick<StoredEvent, "work" | "action">[]): number[] {
  const latestFirst = [...new Set(events.map(({ work }) => work).reverse())];
  const chosen = new Set(events.filter(({ action }) => action !== "read").map(({ work }) => work));
  const byWorth = latestFirst.toSorted((a, b) => Number(chosen.has(b)) - Number(chosen.has(a)));
  const kept = new Set(byWorth.slice(0, MOST_WORKS));
  return latestFirst.filter((work) => kept.has(work)).reverse();
}
