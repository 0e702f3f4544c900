import type { Work } from "../../corpus/work.js";

/** `leftOut` says why a record that is not at fault makes no work, and completes "left out 3 records ...". */
export type Finding = { work: Work } | { deleted: string; leftOut?: string } | { leftOut: string };

/** What a reader makes of the "line 7", "row 7" or "record 7" of a file. */
export type Entry = { place: string } & (Finding | { problem: string });

/** Rejects one row, and leaves the rest of its file to be read. The message completes "line 7: ...". */
export class RowProblem extends Error {}

export function entryAt(place: string, read: () => Finding): Entry {
  try {
    return { place, ...read() };
  } catch (error) {
    if (error instanceof RowProblem) return { place, problem: error.message };
    throw error;
  }
}

/** A value as a message shows it. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
