import type { Site } from "../answers/serving/site.js";
import { remembering } from "../common/remembering.js";
import type { Catalogue } from "../corpus/catalogue/catalogue.js";
import type { Settings } from "../settings/manifest.js";
import { pseudonymsOf, saveEvents, trimEvents, type StoredEvent } from "../store/events.js";
import type { Store } from "../store/store.js";
import { retainedSince, type ReaderEvent } from "./event.js";

/** Whoever holds a token must not be able to fill the disk. */
const MOST_EVENTS_KEPT = 5000;

/** What became of some events. */
export interface Receipt {
  recorded: number;
  /** Those that were known already. */
  unchanged: number;
  /** Those that name a work which is not in the corpus. */
  unknown: number;
  /** Those from before the retention period. */
  expired: number;
}

/** Stores events under their readers' pseudonyms. Recording the same ones again changes nothing. */
export async function recordEvents(
  store: Store,
  catalogue: Catalogue,
  settings: Settings,
  events: ReaderEvent[],
): Promise<Receipt> {
  const readerOf = remembering(await pseudonymsOf(store));
  const keyOf = remembering((work) => catalogue.find(work)[0]?.key);
  const [since, now] = [retainedSince(settings), Date.now()];
  const dated = new Map<string, StoredEvent>();
  const undated = new Map<string, StoredEvent>();
  let [unknown, expired] = [0, 0];
  for (const [position, event] of events.entries()) {
    const { action, time = now } = event;
    const work = keyOf(event.work);
    const kept = event.time === undefined ? undated : dated;
    if (work === undefined) unknown++;
    else if (time < since) expired++;
    else keepLatest(kept, { reader: readerOf(event.user), work, action, time, position });
  }
  const recorded =
    (await saveEvents(store, [...dated.values()], "renew")) +
    (await saveEvents(store, [...undated.values()], "keep"));
  return { recorded, unchanged: events.length - recorded - unknown - expired, unknown, expired };
}

/** Stores what a host reports. A work that is read again becomes the reader's latest. */
export async function recordAsTheyHappen(
  { store, gate, settings }: Site,
  events: ReaderEvent[],
): Promise<Receipt> {
  const dated = events.map((event) => ({ ...event, time: event.time ?? Date.now() }));
  const receipt = await recordEvents(store, gate.catalogue, settings, dated);
  const readerOf = await pseudonymsOf(store);
  for (const user of new Set(events.map(({ user }) => user)))
    await trimEvents(store, readerOf(user), MOST_EVENTS_KEPT);
  return receipt;
}

function keepLatest(events: Map<string, StoredEvent>, event: StoredEvent): void {
  const id = `${event.reader} ${event.work} ${event.action}`;
  if (event.time >= (events.get(id)?.time ?? 0)) events.set(id, event);
}
