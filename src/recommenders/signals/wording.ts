import { pack, sumPackedRows, type PackedMatrix } from "../../math/packed.js";
import { columnSums, multiply, rowSums, transpose, type SparseMatrix } from "../../math/sparse.js";
import type { Method, Model } from "../contract.js";
import type { MembershipOf } from "../membership.js";

/** Bundles of format 1 hold the gains unpacked. */
type Saved = (PackedMatrix | SparseMatrix) & { dilution: Float32Array };

/**
 * How much likelier the query's terms are in a candidate's works than in the corpus: a language model with
 * Dirichlet smoothing, as if each candidate had `typicalWorks` average works besides their own. Unlike a
 * centroid, it trusts ten works more than one, and rewards covering all of a query over matching one rare word.
 */
export function wording(membershipOf: MembershipOf, typicalWorks: number): Method<Saved> {
  return {
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      const byCandidate = multiply(members, view.vectors);
      const byTerm = transpose(byCandidate);
      const share = typicalWorks / view.works.length;
      const overall = columnSums(view.vectors);
      const { starts, values } = byTerm;
      for (let term = 0; term < overall.length; term++) {
        for (let at = starts[term]!; at < starts[term + 1]!; at++)
          values[at] = Math.log1p(values[at]! / (share * overall[term]!));
      }
      const smoothing = share * overall.reduce((sum, each) => sum + each, 0);
      const dilution = rowSums(byCandidate).map((own) => Math.log1p(own / smoothing));
      return { candidates, works, parts: { ...pack(byTerm), dilution } };
    },

    load: ({ dilution, ...gains }) => modelOf("entries" in gains ? gains : pack(gains), dilution),
  };
}

function modelOf(gains: PackedMatrix, dilution: Float32Array): Model {
  return {
    score({ vector, hasTerms }) {
      if (!hasTerms) return undefined;
      const length = vector.values.reduce((sum, each) => sum + each, 0);
      const scores = sumPackedRows(vector, gains);
      for (let at = 0; at < scores.length; at++)
        if (scores[at]! > 0) scores[at] = Math.exp(scores[at]! / length - dilution[at]!);
      return scores;
    },
  };
}
