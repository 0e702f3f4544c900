import type { Catalogue } from "../../corpus/catalogue/catalogue.js";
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

/** How the venues of one offer use each term. */
export class TermUses {
  /** For each column of the text index, its venue's place in the offer, or -1. */
  private readonly owners: Int32Array;
  /** For each venue, its number of works and statements. */
  readonly sizes: Int32Array;
  private readonly total: number;
  private readonly kept = new Map<number, TermUse>();

  constructor(
    private readonly index: TextIndex,
    { works, entities, columnsAfter, ownersById }: Offer,
    { lookups }: Catalogue,
  ) {
    const owners = (this.owners = new Int32Array(works.length).fill(-1));
    const sizes = (this.sizes = new Int32Array(entities.length));
    const enter = (column: number, owner: number): void => {
      if (column >= 0 && owner >= 0) sizes[(owners[column] = owner)]!++;
    };
    lookups.byVenue.forEach((id, key) => enter((columnsAfter[key] ?? 0) - 1, ownersById[id] ?? -1));
    entities.forEach(({ statement = -1 }, owner) => enter(statement, owner));
    this.total = sizes.reduce((sum, size) => sum + size, 0);
  }

  of(term: number): TermUse {
    const use = this.kept.get(term) ?? this.addedUp(term);
    const least = Math.max(KEPT_FROM.works, KEPT_FROM.worksPerVenue * this.sizes.length);
    if (this.index.spread(term) >= least) this.kept.set(term, use);
    return use;
  }

  private addedUp(term: number): TermUse {
    const { indices, values } = this.index.postingsOf(term);
    const byVenue = new Float32Array(this.sizes.length);
    let overall = 0;
    for (let at = 0; at < indices.length; at++) {
      const owner = this.owners[indices[at]!]!;
      if (owner < 0) continue;
      byVenue[owner]! += values[at]!;
      overall += values[at]!;
    }
    return { byVenue, usual: overall / this.total };
  }
}
