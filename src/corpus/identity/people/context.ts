import { sharedBy, tally } from "../../../common/collections.js";
import type { PersonMention, WorkFacts } from "../facts.js";

/** The surroundings in which some mentions occur. */
export interface Context {
  /** The name forms of co-authors, advisors, students and fellow committee members. */
  colleagues: Set<number>;
  departments: Set<string>;
  institutions: Set<string>;
  venues: Set<string>;
  firstYear: number;
  lastYear: number;
}

/** In a larger team, having signed the same paper says little, and listing everyone's colleagues is quadratic. */
const LARGEST_TEAM = 25;
const LONG_SILENCE = 25;
const WEIGHT = { colleague: 2.5, place: 2, venue: 0.5, otherPlace: -1, longSilence: -3 };
const MOST_FROM_COLLEAGUES = 8;

export function colleaguesOf({ work: { forms }, form }: PersonMention): number[] {
  return forms.length > LARGEST_TEAM ? [] : forms.filter((other) => other !== form);
}

export function contextOf(mentions: PersonMention[]): Context {
  const context: Context = {
    colleagues: new Set(),
    departments: new Set(),
    institutions: new Set(),
    venues: new Set(),
    firstYear: Infinity,
    lastYear: -Infinity,
  };
  for (const mention of mentions) {
    const { department, institution, venue, year } = mention.work;
    for (const colleague of colleaguesOf(mention)) context.colleagues.add(colleague);
    if (department) context.departments.add(department);
    if (institution) context.institutions.add(institution);
    if (venue) context.venues.add(venue);
    context.firstYear = Math.min(context.firstYear, year ?? Infinity);
    context.lastYear = Math.max(context.lastYear, year ?? -Infinity);
  }
  return context;
}

/** The years from the end of one's activity to the start of the other's; 0 if they overlap or are undated. */
function yearsBetween(a: Context, b: Context): number {
  const gap = Math.max(a.firstYear - b.lastYear, b.firstYear - a.lastYear, 0);
  return Number.isFinite(gap) ? gap : 0;
}

/** Weighs what two contexts have in common, in the units of `Rarity`. */
export class ContextScale {
  private readonly worksByPlace: Map<string | undefined, number>;
  private readonly works: number;

  constructor(works: WorkFacts[]) {
    this.worksByPlace = tally(
      works.map(({ department }) => department).concat(works.map(({ institution }) => institution)),
    );
    // In a handful of works, even a place that all of them share is not yet a commonplace.
    this.works = works.length + 100;
  }

  weigh(a: Context, b: Context): number {
    const colleagues = sharedBy(a.colleagues, b.colleagues).length;
    const places = [this.places(a.departments, b.departments), this.places(a.institutions, b.institutions)];
    return (
      (colleagues > 0 ? Math.min(WEIGHT.colleague + Math.log2(colleagues), MOST_FROM_COLLEAGUES) : 0) +
      Math.max(...places, 0) +
      Math.min(...places, 0) +
      (sharedBy(a.venues, b.venues).length > 0 ? WEIGHT.venue : 0) +
      (yearsBetween(a, b) > LONG_SILENCE ? WEIGHT.longSilence : 0)
    );
  }

  private places(a: Set<string>, b: Set<string>): number {
    if (a.size === 0 || b.size === 0) return 0;
    return sharedBy(a, b).reduce(
      (best, place) => Math.max(best, WEIGHT.place * (1 - this.worksByPlace.get(place)! / this.works)),
      WEIGHT.otherPlace,
    );
  }
}
