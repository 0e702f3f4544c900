import { append, oncePer } from "../collections.js";
import type { WorkSummary } from "../corpus/catalogue.js";
import type { Gate } from "../policy/gate.js";
import { silentVenues } from "./activity.js";
import { upcomingDeadlines, type VenueFacts } from "./facts.js";

/** What the collection shows of its venues, by their ids. */
export interface VenueRecords {
  /** The works that may be shown. */
  works: Map<number, WorkSummary[]>;
  silent: Set<number>;
}

export const venueRecordsOf = oncePer((gate: Gate): VenueRecords => {
  const { catalogue } = gate;
  const works = new Map<number, WorkSummary[]>();
  const years = new Map<number, number[]>();
  for (const links of catalogue.links.values()) {
    const venue = links.venue === undefined ? undefined : catalogue.entity(links.venue);
    const work = venue && gate.show(links.work);
    if (!work) continue;
    append(works, venue.id, work);
    if (work.year !== undefined) append(years, venue.id, work.year);
  }
  return { works, silent: silentVenues(years) };
});

/** The catalogue's word counts before the silence of the records, and so does a call for papers. */
export function hasStopped(id: number, facts: VenueFacts, gate: Gate): boolean {
  if (facts.status) return facts.status === "ceased";
  return venueRecordsOf(gate).silent.has(id) && upcomingDeadlines(facts, gate.today).length === 0;
}
