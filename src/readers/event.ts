import { DAY_MS } from "../common/days.js";

export const ACTIONS = ["read", "collect", "comment", "publish"] as const;
export type Action = (typeof ACTIONS)[number];

export const LONGEST_USER = 200;
export const EVENTS_OFF =
  'Reader events are off; turn them on in the console, or with "settings set events.enabled true".';

/** What a reader did, as the host tells it. */
export interface ReaderEvent {
  /** The host's id for the reader. */
  user: string;
  /** A source id, handle, DOI or URL. */
  work: string;
  action: Action;
  /** In milliseconds since 1970. Without one, the event dates from its arrival. */
  time?: number;
}

/** The time before which events are no longer used, whether or not they have been deleted yet. */
export function retainedSince(settings: { "events.retentionDays": number }): number {
  return Math.max(0, Date.now() - settings["events.retentionDays"] * DAY_MS);
}
