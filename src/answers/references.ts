import { distinct } from "../collections.js";
import type { Gate } from "../policy/gate.js";

/** The keys of the works that these references name. */
export function citedWorks(references: string[], gate: Gate): number[] {
  return distinct(references.map((reference) => gate.find(reference)?.key));
}
