import type { Work } from "../../corpus/work.js";

/** What a reader makes of one line, row or record. `place` is "line 7", "row 7" or "record 7". */
export type Entry = { place: string } & ({ work: Work } | { deleted: string } | { problem: string });

/** Told the name of each column or field whose values are left out. */
export type OnUnknown = (name: string) => void;

/** Rejects one row, and leaves the rest of its file to be read. The message completes "line 7: ...". */
export class RowProblem extends Error {}

export function entryAt(place: string, read: () => Work): Entry {
  try {
    return { place, work: read() };
  } catch (error) {
    if (error instanceof RowProblem) return { place, problem: error.message };
    throw error;
  }
}

export function quoted(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
