import { transpose } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";
import { spread, type Spread } from "./spread.js";

export interface Vote {
  /** How many of the most similar works have a vote, up to 100. */
  voters: number;
  /** The power of its cosine that each vote is worth. */
  sharpness: number;
}

/** The works most like the query, each with the worth of its vote. */
export function votersOf({ voters, sharpness }: Vote): Spread["seed"] {
  return (question) => {
    if (!question.hasTerms) return undefined;
    const { indices, values } = question.nearest;
    return {
      indices: indices.subarray(0, voters),
      values: values.subarray(0, voters).map((cosine) => cosine ** sharpness),
    };
  };
}

/** The works most like the query vote for the candidates that they belong to, as in Jane. */
export function neighbours(membershipOf: MembershipOf, vote: Vote): Method {
  return spread({
    seed: votersOf(vote),
    route(view) {
      const { candidates, members, works } = membershipOf(view);
      return { candidates, works, steps: [transpose(members)] };
    },
  });
}
