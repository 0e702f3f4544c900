// Whether a venue has stopped publishing, as far as a collection can tell. A collection holds only some of
// a venue's papers, and may miss several years of it, so each test here errs towards keeping a venue.
import { latestOf } from "../corpus/view.js";

const LEAST_SILENCE = 5;
/** Where most venues appear in one year only, silence says more of the collection than of them. */
const LEAST_SILENCE_IN_A_SNAPSHOT = 10;
const RECENT_GAPS = 5;
const CHANCE = 0.01;

/** Of venues with the years of their works, those that are silent for longer than habit or chance explains. */
export function silentVenues(yearsByVenue: Map<number, number[]>): Set<number> {
  const byYear = new Map<number, number>();
  for (const years of yearsByVenue.values())
    for (const year of years) byYear.set(year, (byYear.get(year) ?? 0) + 1);
  const latestYear = latestOf(byYear);
  const volumes = [...byYear];
  const worksIn = (from: number, to: number): number =>
    volumes.reduce((sum, [year, works]) => (year >= from && year <= to ? sum + works : sum), 0);

  const recurring = [...yearsByVenue.values()].filter((years) => years.some((year) => year !== years[0]));
  const inRecurring = recurring.reduce((sum, { length }) => sum + length, 0);
  const leastSilence =
    inRecurring > worksIn(-Infinity, Infinity) / 2 ? LEAST_SILENCE : LEAST_SILENCE_IN_A_SNAPSHOT;

  const isSilent = (years: number[]): boolean => {
    if (years.some((year) => latestYear - year < leastSilence)) return false;
    const active = [...new Set(years)].sort((a, b) => a - b);
    const [first, last] = [active[0], active.at(-1)];
    if (first === undefined || last === undefined) return false;
    const gaps = active.slice(1).map((year, at) => year - active[at]!);
    if (latestYear - last < Math.max(leastSilence, 2 * Math.max(0, ...gaps.slice(-RECENT_GAPS)) + 1))
      return false;
    // Had it gone on, its works after the first would be spread over the years as the collection's are.
    return (worksIn(first, last) / worksIn(first, Infinity)) ** (years.length - 1) < CHANCE;
  };
  return new Set([...yearsByVenue].flatMap(([id, years]) => (isSilent(years) ? [id] : [])));
}
