import { rowSums } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";

/** The weight of each candidate's works, whatever the query: popularity, or with a short half-life, activity. */
export function size(membershipOf: MembershipOf): Method<{ sizes: Float32Array }> {
  return {
    train(view) {
      const { candidates, members, works } = membershipOf(view);
      return {
        candidates,
        works,
        parts: { sizes: rowSums(members) },
      };
    },
    load: ({ sizes }) => ({ score: () => sizes }),
  };
}
