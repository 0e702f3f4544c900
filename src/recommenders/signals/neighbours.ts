import { sumRows, transpose, type SparseMatrix } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";

export interface Vote {
  /** How many of the most similar works have a vote, up to 100. */
  voters: number;
  /** The power of its cosine that each vote is worth. */
  sharpness: number;
}

/** The works most like the query vote for the candidates that they belong to, as in Jane. */
export function neighbours(
  membershipOf: MembershipOf,
  { voters, sharpness }: Vote,
): Method<Pick<SparseMatrix, keyof SparseMatrix>> {
  return {
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      return { candidates, works, parts: transpose(members) };
    },
    load: (ballots) => ({
      score(question) {
        if (!question.hasTerms) return undefined;
        const { indices, values } = question.nearest;
        const votes = values.slice(0, voters).map((cosine) => cosine ** sharpness);
        return sumRows({ indices: indices.subarray(0, voters), values: votes }, ballots);
      },
    }),
  };
}
