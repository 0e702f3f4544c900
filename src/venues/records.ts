import { append, oncePer } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { censusOf } from "../policy/census.js";
import type { Gate } from "../policy/gate.js";
import { silentVenues } from "./activity.js";
import { upcomingDeadlines, type VenueFacts } from "./facts.js";

/** For each venue with works that may be shown, the year of each; zero where it has none. */
export const yearsByVenue = oncePer((gate: Gate) => {
  const { isShown, years } = censusOf(gate);
  const byVenue = new Map<number, number[]>();
  gate.catalogue.lookups.byVenue.forEach((id, key) => {
    const venue = isShown[key] ? gate.entity(id) : undefined;
    if (venue) append(byVenue, venue.id, years[key]!);
  });
  return byVenue;
});

const silentIn = oncePer((gate: Gate) =>
  silentVenues(new Map([...yearsByVenue(gate)].map(([id, years]) => [id, years.filter(Boolean)]))),
);

/** A venue's works that may be shown. */
export function worksInVenue(id: number, gate: Gate): WorkSummary[] {
  return gate.catalogue.lookups.byVenue.find(id).flatMap(({ work }) => gate.show(work) ?? []);
}

/** The catalogue's word counts before the silence of the records, and so does a call for papers. */
export function hasStopped(id: number, facts: VenueFacts, gate: Gate): boolean {
  if (facts.status) return facts.status === "ceased";
  return silentIn(gate).has(id) && upcomingDeadlines(facts, gate.today).length === 0;
}
