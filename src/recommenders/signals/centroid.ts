import { dotRows, type SparseMatrix } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { centroidsOf, type MembershipOf } from "../membership.js";

/**
 * The cosine with the centroid of each candidate's works. That is a weighted sum of the cosines with the works.
 * Saving those weights keeps the model small, and lets a withdrawn work stop counting without retraining.
 */
export function centroid(membershipOf: MembershipOf): Method<SparseMatrix> {
  return {
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      return { candidates, works, parts: centroidsOf(members, view.vectors).shares };
    },
    load: (shares) => ({
      score: (question) => (question.hasTerms ? dotRows(shares, question.similarities) : undefined),
    }),
  };
}
