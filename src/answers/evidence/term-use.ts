import { oncePer } from "../../collections.js";
import type { Offer } from "../../policy/offer.js";
import type { TextIndex } from "../../text/text-index.js";

/** Common terms are the dearest to add up, and their sums take little room beside their postings. */
const KEPT_FROM = { works: 500, worksPerVenue: 4 };

export interface TermUse {
  /** The sum of the term's weights in the works of each venue of an offer. */
  byVenue: Float32Array;
  /** Its mean weight in all of those works. */
  usual: number;
}

const keptFor = oncePer<Offer, Map<number, TermUse>>(() => new Map());

export function useOf(term: number, index: TextIndex, offer: Offer): TermUse {
  const use = keptFor(offer).get(term) ?? addedUp(term, index, offer);
  const isCommon =
    index.spread(term) >= Math.max(KEPT_FROM.works, KEPT_FROM.worksPerVenue * use.byVenue.length);
  if (isCommon) keptFor(offer).set(term, use);
  return use;
}

function addedUp(term: number, index: TextIndex, offer: Offer): TermUse {
  const { indices, values } = index.usesOf(term);
  const { owners, total } = ownersIn(offer);
  const byVenue = new Float32Array(offer.entities.length);
  let overall = 0;
  for (let at = 0; at < indices.length; at++) {
    const owner = owners[indices[at]!]!;
    if (owner < 0) continue;
    byVenue[owner]! += values[at]!;
    overall += values[at]!;
  }
  return { byVenue, usual: overall / total };
}

/** For each column of the text index, its venue's place in the offer, or -1. */
const ownersIn = oncePer(({ works, entities }: Offer) => {
  const owners = new Int32Array(works.length).fill(-1);
  entities.forEach(({ columns, statement }, owner) => {
    for (const column of columns) owners[column] = owner;
    if (statement !== undefined) owners[statement] = owner;
  });
  return { owners, total: owners.filter((owner) => owner >= 0).length };
});
