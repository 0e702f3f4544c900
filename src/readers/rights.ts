// A reader's rights to their data. They hold whether or not events are on.
import { enqueue } from "../jobs/jobs.js";
import { eraseEvents, pendingErasures, pseudonymsOf, readEventsWithIds } from "../store/events.js";
import type { Store } from "../store/store.js";
import type { Action } from "./event.js";

/** In the event format, so that it can be imported again. */
export interface ExportedEvent {
  user: string;
  work: string;
  action: Action;
  time: string;
}

/** All that is stored of one reader, oldest first. */
export async function exportReader(store: Store, user: string): Promise<ExportedEvent[]> {
  const events = await readEventsWithIds(store, (await pseudonymsOf(store))(user));
  return events.map(({ id, action, time }) => ({
    user,
    work: id,
    action,
    time: new Date(time).toISOString(),
  }));
}

/** Deletes a reader's events, and says how many there were. The models forget them with `orderForgetting`. */
export async function eraseReader(store: Store, user: string): Promise<number> {
  return eraseEvents(store, { reader: (await pseudonymsOf(store))(user) });
}

/**
 * If anything was erased, queues a training that replaces every stored model, and gives the job's id.
 * Readers' own erasures wait for the daily call, so that no reader can keep the site training.
 * That call also tries again after a training that failed, was cancelled or was held back.
 */
export async function orderForgetting(store: Store, by?: string): Promise<number | undefined> {
  return (await pendingErasures(store)) > 0 ? enqueue(store, "train", { afresh: true }, { by }) : undefined;
}
