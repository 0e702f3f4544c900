import { createHmac } from "node:crypto";
import { groupBy } from "../common/collections.js";
import type { Action } from "../readers/event.js";
import { advanceCounter, batchesOf, readCounter, type Store } from "./store.js";

/** An action on a work is kept once for each reader, so repeating it adds no weight. */
export interface StoredEvent {
  /** A pseudonym. The host's id for the reader is not stored. */
  reader: string;
  work: number;
  action: Action;
  time: number;
  /** Its place in the file or request that brought it, which orders events of the same time. */
  position: number;
}

declare module "./store.js" {
  interface Tables {
    events: StoredEvent;
    pseudonym_key: { value: string };
  }
}

export interface EventTotals {
  events: number;
  readers: number;
  latest?: number;
}

const BATCH = 2000;

/** Gives the pseudonym for a host's id. Every store has a key of its own, so pseudonyms match nowhere else. */
export async function pseudonymsOf(store: Store): Promise<(user: string) => string> {
  const key = await store.selectFrom("pseudonym_key").select("value").executeTakeFirstOrThrow();
  return (user) => createHmac("sha256", key.value).update(user).digest().toString("base64url", 0, 15);
}

/**
 * Saves events that differ from one another, and says how many were news. One that is already stored is kept
 * as it is or, with "renew", moves to the later time.
 */
export async function saveEvents(
  store: Store,
  events: StoredEvent[],
  known: "keep" | "renew",
): Promise<number> {
  let saved = 0;
  for (const batch of batchesOf(events, BATCH)) {
    const result = await store
      .insertInto("events")
      .values(batch)
      .onConflict((conflict) =>
        known === "keep"
          ? conflict.doNothing()
          : conflict
              .columns(["reader", "work", "action"])
              .doUpdateSet((row) => ({
                time: row.ref("excluded.time"),
                position: row.ref("excluded.position"),
              }))
              .whereRef("events.time", "<", "excluded.time"),
      )
      .executeTakeFirstOrThrow();
    saved += Number(result.numInsertedOrUpdatedRows);
  }
  return saved;
}

/** Oldest first. */
export function readEvents(store: Store, readers: string[], since: number): Promise<StoredEvent[]> {
  return store
    .selectFrom("events")
    .selectAll()
    .where("reader", "in", readers)
    .where("time", ">=", since)
    .orderBy("time")
    .orderBy("position")
    .execute();
}

/** All of one reader's, oldest first, with each work's source id. A deleted work still has one. */
export function readEventsWithIds(
  store: Store,
  reader: string,
): Promise<{ id: string; action: Action; time: number }[]> {
  return store
    .selectFrom("events")
    .innerJoin("works", "works.key", "events.work")
    .select(["works.id", "action", "time"])
    .where("reader", "=", reader)
    .orderBy("time")
    .orderBy("position")
    .execute();
}

/** The events of one reader after another, in the order in which the readers came. */
export async function* readEventsByReader(store: Store, since: number): AsyncGenerator<StoredEvent[]> {
  const readers = await store
    .selectFrom("events")
    .select("reader")
    .where("time", ">=", since)
    .groupBy("reader")
    .orderBy(({ fn }) => fn.min("time"))
    .orderBy(({ fn }) => fn.min("position"))
    .execute();
  for (const batch of batchesOf(readers.map(({ reader }) => reader)))
    yield* groupBy(await readEvents(store, batch, since), ({ reader }) => reader);
}

/** The pairs of one of `works` and one of `others` that at least `leastReaders` readers have both used. */
export function readSharedUses(
  store: Store,
  works: number[],
  others: number[],
  leastReaders: number,
  since: number,
): Promise<{ work: number; other: number }[]> {
  const [ones, partners] = [works, others].map((keys) =>
    store
      .selectFrom("events")
      .select(["reader", "work"])
      .distinct()
      .where("work", "in", keys)
      .where("time", ">=", since),
  );
  return store
    .selectFrom(ones!.as("one"))
    .innerJoin(partners!.as("other"), "other.reader", "one.reader")
    .select(["one.work", "other.work as other"])
    .groupBy(["one.work", "other.work"])
    .having(({ fn }) => fn.countAll(), ">=", leastReaders)
    .orderBy("one.work")
    .orderBy("other.work")
    .execute();
}

export async function countEvents(store: Store, since: number): Promise<EventTotals> {
  const readers = store
    .selectFrom("events")
    .select(({ fn }) => [fn.countAll().as("events"), fn.max("time").as("latest")])
    .where("time", ">=", since)
    .groupBy("reader");
  const totals = await store
    .selectFrom(readers.as("readers"))
    .select(({ fn }) => [
      fn.sum<number | null>("events").as("events"),
      fn.countAll<number>().as("readers"),
      fn.max<number | null>("latest").as("latest"),
    ])
    .executeTakeFirstOrThrow();
  return { events: totals.events ?? 0, readers: totals.readers, latest: totals.latest ?? undefined };
}

export async function deleteEventsBefore(store: Store, time: number): Promise<number> {
  const result = await store.deleteFrom("events").where("time", "<", time).executeTakeFirstOrThrow();
  return Number(result.numDeletedRows);
}

/** Deletes what is older than a reader's latest `kept` events. */
export async function trimEvents(store: Store, reader: string, kept: number): Promise<void> {
  const own = store.selectFrom("events").select("time").where("reader", "=", reader);
  const oldestKept = own
    .orderBy("time", "desc")
    .limit(1)
    .offset(kept - 1);
  await store.deleteFrom("events").where("reader", "=", reader).where("time", "<", oldestKept).execute();
}

/** Deletes the events of one reader, or of all, and notes that the models have yet to forget them. */
export function eraseEvents(store: Store, whose: { reader: string } | "everyone"): Promise<number> {
  return store.transaction().execute(async (transaction) => {
    const all = transaction.deleteFrom("events");
    const chosen = whose === "everyone" ? all : all.where("reader", "=", whose.reader);
    const erased = Number((await chosen.executeTakeFirstOrThrow()).numDeletedRows);
    if (erased > 0) await advanceCounter(transaction, "erasures", 1);
    return erased;
  });
}

/** How many erasures the models have yet to forget. */
export function pendingErasures(store: Store): Promise<number> {
  return readCounter(store, "erasures");
}

/** Leaves them pending if another has come since they were counted. */
export async function settleErasures(store: Store, counted: number): Promise<void> {
  await store
    .updateTable("counters")
    .set({ value: 0 })
    .where("name", "=", "erasures")
    .where("value", "=", counted)
    .execute();
}
