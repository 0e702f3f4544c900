import { compareText, indexBy } from "../common/collections.js";

/** Finds items by the beginnings of their words, as they are typed. */
export class PrefixIndex<Item> {
  private readonly byWord: Map<string, Item[]>;
  private readonly words: string[];

  constructor(items: Iterable<Item>, wordsOf: (item: Item) => string[]) {
    this.byWord = indexBy(items, (item) => new Set(wordsOf(item)));
    this.words = [...this.byWord.keys()].sort(compareText);
  }

  /** The items that have a word for each of the prefixes. */
  find(prefixes: string[]): Item[] {
    let found: Set<Item> | undefined;
    // The longest is likely to leave the fewest.
    for (const prefix of [...new Set(prefixes)].sort((a, b) => b.length - a.length)) {
      const still = new Set<Item>();
      for (let at = this.firstFrom(prefix); this.words[at]?.startsWith(prefix); at++) {
        for (const item of this.byWord.get(this.words[at]!)!) if (!found || found.has(item)) still.add(item);
      }
      found = still;
      if (found.size === 0) break;
    }
    return [...(found ?? [])];
  }

  private firstFrom(prefix: string): number {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.words[middle]! < prefix) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
