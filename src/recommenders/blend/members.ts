import type { Method } from "../contract.js";

/** The parts of a query. Each combination has weights of its own. */
export const INPUTS = ["text", "meaning", "authors", "references", "history"] as const;
export type Input = (typeof INPUTS)[number];

export interface Member {
  method: Method;
  /** Absent for a prior, such as recent activity, which orders what the others put forward. */
  reads?: Input;
  /** Its exponent in the product of the members' scores, until the site's own data says otherwise. */
  weight: number;
  /** What is added to that exponent for a reader who asks for foundations, and taken from it for breadth. */
  lean?: number;
}

/** The first is the simple method that the blend's accuracy is set beside. */
export type Members = Record<string, Member>;

/** The members that count for a query with these inputs, by their place in the blend. */
export function heeded(members: Member[], inputs: Input[]): number[] {
  return [...members.keys()].filter((at) => !members[at]!.reads || inputs.includes(members[at]!.reads));
}
