import type { Catalogue } from "../corpus/catalogue.js";
import type { Settings } from "../settings/manifest.js";
import { pseudonymsOf, saveEvents, type StoredEvent } from "../store/events.js";
import type { Store } from "../store/store.js";
import { retainedSince, type ReaderEvent } from "./event.js";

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
  const readerOf = remembered(await pseudonymsOf(store));
  const keyOf = remembered((work) => catalogue.find(work)[0]?.key);
  const [since, now] = [retainedSince(settings), Date.now()];
  const dated = new Map<string, StoredEvent>();
  const undated = new Map<string, StoredEvent>();
  let [unknown, expired] = [0, 0];
  for (const [position, event] of events.entries()) {
    const { action, time = now } = event;
    const work = keyOf(event.work);
    if (work === undefined) unknown++;
    else if (time < since) expired++;
    else
      keepLatest(event.time === undefined ? undated : dated, {
        reader: readerOf(event.user),
        work,
        action,
        time,
        position,
      });
  }
  const recorded =
    (await saveEvents(store, [...dated.values()], "renew")) +
    (await saveEvents(store, [...undated.values()], "keep"));
  return { recorded, unchanged: events.length - recorded - unknown - expired, unknown, expired };
}

function keepLatest(events: Map<string, StoredEvent>, event: StoredEvent): void {
  const id = `${event.reader} ${event.work} ${event.action}`;
  if (event.time >= (events.get(id)?.time ?? 0)) events.set(id, event);
}

function remembered<Value>(derive: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (!values.has(text)) values.set(text, derive(text));
    return values.get(text)!;
  };
}
