import definition from "../../../models/venues.json" with { type: "json" };
import { presenceIn, strongestPerRow } from "../../math/rows.js";
import {
  lengthOf,
  multiply,
  rescaled,
  rowOf,
  sumRows,
  transpose,
  type SparseMatrix,
} from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { centroidsOf, type MembershipOf } from "../membership.js";

/** Draws the loyalty of a term with few uses towards one. */
const SMOOTHING = 0.2;

/**
 * The cosine with each venue's centroid, where a term weighs more the more it keeps to the same venues.
 * Rarity alone cannot tell "nursing" from "moreover".
 */
export function signature(membershipOf: MembershipOf): Method<SparseMatrix> {
  return {
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      const weights = loyaltiesOf(members, view.vectors).map(Math.sqrt);
      const weighted = rescaled(
        view.vectors,
        () => 1,
        (term) => weights[term]!,
      );
      const byUnitVectors = rescaled(
        members,
        () => 1,
        (row) => 1 / (lengthOf(rowOf(weighted, row).values) || 1),
      );
      const byTerm = strongestPerRow(
        transpose(centroidsOf(byUnitVectors, weighted).centroids),
        definition.methods.text.mostVenuesPerTerm,
      );
      return { candidates, works, parts: rescaled(byTerm, (term) => weights[term]!) };
    },
    load: (byTerm) => ({ score: ({ vector }) => sumRows(vector, byTerm) }),
  };
}

/** For each term, how often two works that use it share a venue, over what is usual for terms as widely used. */
export function loyaltiesOf(members: SparseMatrix, vectors: SparseMatrix): Float32Array {
  const { indices, values, width } = multiply(presenceIn(members), presenceIn(vectors));
  const uses = new Float64Array(width);
  const pairs = new Float64Array(width);
  for (let at = 0; at < indices.length; at++) {
    uses[indices[at]!]! += values[at]!;
    pairs[indices[at]!]! += values[at]! * (values[at]! - 1);
  }

  // For one use of a term: its other uses in the same venue, and in all, summed over each octave of use.
  const octaves = Array.from({ length: 32 }, () => ({ within: 0, all: 0 }));
  const octaveOf = (term: number): (typeof octaves)[number] => octaves[Math.floor(Math.log2(uses[term]!))]!;
  uses.forEach((used, term) => {
    if (used < 2) return;
    octaveOf(term).within += pairs[term]! / used;
    octaveOf(term).all += used - 1;
  });
  return Float32Array.from(uses, (used, term) => {
    if (used < 2) return 1;
    const { within, all } = octaveOf(term);
    return (pairs[term]! / used + SMOOTHING) / (((used - 1) * within) / all + SMOOTHING);
  });
}
