import { oncePer } from "../common/collections.js";
import type { Gate } from "../policy/gate.js";
import { availabilityOf, mayBeOffered, type RosterEntry } from "./roster.js";

/** The roster as it applies today, by each person's present id. */
export interface CurrentRoster {
  entries: Map<number, RosterEntry>;
  /** Once it lists anyone as available, only those on it are offered. */
  isComplete: boolean;
}

export const rosterOf = oncePer(({ catalogue, today }: Gate): CurrentRoster => {
  const entries = new Map<number, RosterEntry>();
  for (const entry of catalogue.office.roster) {
    const id = catalogue.entity(entry.person)?.id ?? entry.person;
    // Where two listed people have proved to be one, the entry that offers less holds.
    const other = entries.get(id);
    if (!other || caution(entry, today) > caution(other, today)) entries.set(id, entry);
  }
  const isComplete = catalogue.office.roster.some(({ status }) => status === "available");
  return { entries, isComplete };
});

function caution(entry: RosterEntry, today: string): number {
  return Number(!mayBeOffered(entry)) + Number(availabilityOf(entry, today) !== "available");
}
