import { rowSums } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import type { MembershipOf } from "../membership.js";
import { prior } from "./prior.js";

/** The weight of each candidate's works: popularity, or with a short half-life, activity. */
export function size(membershipOf: MembershipOf, obstacle?: Method["obstacle"]): Method {
  return prior((view) => {
    const { candidates, members, works } = membershipOf(view);
    return { candidates, works, scores: rowSums(members) };
  }, obstacle);
}
