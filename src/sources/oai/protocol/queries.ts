import { DAY_MS, dayOf } from "../../../common/days.js";
import type { Query } from "./client.js";

/** DSpace stamps a record when it is edited, but lists it only after the next nightly import. */
const OVERLAP_MS = 2 * DAY_MS;

export interface Selection {
  prefix: string;
  set?: string;
  /** Only what changed since then. */
  from?: string | null;
}

/**
 * The ways to ask for a list, best first. The protocol has every server take a day for `from`, but some insist
 * on seconds, and some take no date at all.
 */
export function openingsOf(verb: string, { prefix, set, from }: Selection): Query[] {
  const everything = { verb, metadataPrefix: prefix, ...(set && { set }) };
  if (!from) return [everything];
  const day = dayOf(new Date(Date.parse(from) - OVERLAP_MS));
  return [{ ...everything, from: day }, { ...everything, from: `${day}T00:00:00Z` }, everything];
}

/** When a list began: by the source's clock or ours, whichever is earlier, as too early a date loses nothing. */
export function startTime(responseDate: string | undefined): string {
  const theirs = Date.parse(responseDate ?? "");
  return new Date(theirs > 0 ? Math.min(theirs, Date.now()) : Date.now()).toISOString();
}
