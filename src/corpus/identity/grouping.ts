import type { Mention } from "./facts.js";

/** Two groups, each known by one of its mentions, that may be one. */
export interface Doubt<Each extends Mention = Mention> {
  pair: [Each, Each];
  reason: string;
}

/** Mentions sorted into people, or into venues. */
export interface Grouping<Each extends Mention = Mention> {
  groups: Each[][];
  doubts: Doubt<Each>[];
  /** The keys or ISSNs that these mentions give their person or venue, each once. */
  identifiersOf: (mentions: Each[]) => string[];
}
