import type { Likeness } from "./likeness.js";
import { isInitial, type Name } from "./name.js";

/** A small corpus cannot show that a name is rare, so it counts as a sample of a larger population. */
const UNSEEN_PEOPLE = 3000;
const SHARE_OF_AN_INITIAL = 1 / 12;
/** However rare a name, a relative may bear much the same. */
const MOST_FROM_A_NAME = 5;
/** Two spellings that other people bear too are more likely two names than a mistake. */
const BOTH_IN_USE = 2;

/**
 * Weighs names by how seldom chance would repeat them. The unit, which all evidence about people shares, is the
 * natural logarithm of odds: at 0 the corpus is expected to hold one other person who fits, at 3 a twentieth of one.
 */
export class Rarity {
  private readonly bearers = new Map<string, number>();
  private readonly population: number;

  constructor(names: Name[]) {
    const counted = new Set<string>();
    for (const name of names) {
      const outline = outlineOf(name);
      if (counted.has(outline)) continue;
      counted.add(outline);
      for (const word of name.words) this.bearers.set(word, this.count(word) + 1);
    }
    this.population = counted.size + UNSEEN_PEOPLE;
  }

  /** The evidence, from the names alone, that they are one person's. */
  ofLikeness(a: Name, b: Name, { pairs, cost }: Likeness): number {
    const countedTwice = outlineOf(a) === outlineOf(b) ? 0 : 1;
    let rarity = -Math.log(this.population);
    let doubt = cost;
    for (const [first, second] of pairs) {
      if (first === second) {
        rarity += this.surprise(first, countedTwice);
      } else {
        rarity += Math.min(this.surprise(first, 0), this.surprise(second, 0));
        const spelledOut = !isInitial(first) && !isInitial(second);
        if (spelledOut && Math.min(this.count(first), this.count(second)) > 2) doubt += BOTH_IN_USE;
      }
    }
    return Math.min(rarity, MOST_FROM_A_NAME) - doubt;
  }

  private count(word: string): number {
    return this.bearers.get(word) ?? 0;
  }

  private surprise(word: string, discount: number): number {
    if (isInitial(word)) return -Math.log(SHARE_OF_AN_INITIAL);
    return Math.log(this.population / Math.max(this.count(word) - discount, 1));
  }
}

/** Spellings that differ only in the middle count as one bearer, or each variant would make its own name commoner. */
function outlineOf({ form, words, familyAt }: Name): string {
  return words.length === 0 ? form : [words[0], ...words.slice(familyAt)].join(" ");
}
