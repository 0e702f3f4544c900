import type { Mention } from "./facts.js";

/** Two groups, each known by one of its mentions, that may be one. */
export interface Doubt {
  pair: [Mention, Mention];
  reason: string;
}

/** Mentions sorted into people, or into venues. */
export interface Grouping {
  groups: Mention[][];
  doubts: Doubt[];
  /** The keys or ISSNs that a mention gives its person or venue. */
  identifiersOf: (mention: Mention) => string[];
}
