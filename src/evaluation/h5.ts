import { keyedBy, tally } from "../common/collections.js";
import { isStatement } from "../corpus/statements.js";
import type { CorpusView } from "../corpus/view.js";

const YEARS = 5;

/**
 * For each venue, the highest h such that h of its works of the last five years are each cited h times in the view.
 * Empty if the view holds no citations, since nothing is known then.
 */
export function h5ByCitations({ works, latestYear }: CorpusView): Map<number | undefined, number> {
  const citations = tally(works.flatMap(({ links }) => links.cites));
  if (citations.size === 0) return new Map();
  const byVenue = keyedBy(
    works.filter(({ key }) => !isStatement(key)),
    ({ links }) => links.venue,
  );
  return new Map(
    Array.from(byVenue, ([venue, own]) => {
      const recent = own.filter(({ year = -Infinity }) => year > latestYear - YEARS);
      const counts = recent.map(({ key }) => citations.get(key) ?? 0).sort((a, b) => b - a);
      return [venue, counts.filter((count, rank) => count > rank).length];
    }),
  );
}
