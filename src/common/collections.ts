export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** What a Map or WeakMap holds under a key, derived and put there if it holds nothing yet. */
export function getOrAdd<Key, Value>(
  known: Pick<Map<Key, Value>, "get" | "has"> & { set(key: Key, value: Value): unknown },
  key: Key,
  derive: (key: Key) => Value,
): Value {
  let value = known.get(key);
  if (value === undefined && !known.has(key)) known.set(key, (value = derive(key)));
  return value!;
}

/** Makes `derive` run once for each object, for as long as that object lives. */
export function oncePer<Owner extends object, Value>(
  derive: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const derived = new WeakMap<Owner, Value>();
  return (owner) => getOrAdd(derived, owner, derive);
}

/** Numbers values from zero, in the order in which they are first met. */
export function numberIn<Value>(numbers: Map<Value, number>, value: Value): number {
  return numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
}

/** Where each value stands in the list. */
export function positionsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const positions = new Map<Value, number>();
  let at = 0;
  for (const value of values) positions.set(value, at++);
  return positions;
}

/** The items under each of their keys, in the order given. */
export function indexBy<Key, Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items) for (const key of keysOf(item)) append(index, key, item);
  return index;
}

/** As `indexBy`, but only the keys that several items share. Most keys are unique, and this spares their lists. */
export function collisions<Key, Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const firsts = new Map<Key, Item>();
  const shared = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const first = firsts.get(key);
      if (first === undefined) firsts.set(key, item);
      else if (shared.has(key)) shared.get(key)!.push(item);
      else shared.set(key, [first, item]);
    }
  }
  return shared;
}

/** As `indexBy`, for items with one key each. */
export function keyedBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  return [...keyedBy(items, keyOf).values()];
}

/** Each value once, in the order given, without `undefined`. */
export function distinct<Value>(values: (Value | undefined)[]): Value[] {
  const present = values.filter((value) => value !== undefined);
  // A copy, because `filter` leaves spare room, and millions of these lists are kept.
  return present.length < 2 ? present.slice() : [...new Set(present)];
}

export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The first of the items with the highest measure. There must be one. */
export function greatest<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = measure(item);
    if (best === undefined || value > highest) [best, highest] = [item, value];
  }
  return best!;
}

/**
 * The few items with the highest measure; of equals, the earlier. `measure` is dear and gives nothing for an item that
 * does not count, so it is only asked where `ceiling`, which it never exceeds, leaves a chance.
 */
export function leaders<Item>(
  items: Iterable<Item>,
  limit: number,
  ceiling: (item: Item) => number,
  measure: (item: Item) => number | undefined,
): Item[] {
  const best: { item: Item; value: number }[] = [];
  for (const item of items) {
    if (best.length === limit && ceiling(item) <= best.at(-1)!.value) continue;
    const value = measure(item);
    if (value === undefined) continue;
    best.splice(best.findLastIndex((other) => other.value >= value) + 1, 0, { item, value });
    best.splice(limit);
  }
  return best.map(({ item }) => item);
}

export function commonest<Value>(values: Value[]): Value {
  return values.length === 1 ? values[0]! : greatest(tally(values), ([, count]) => count)[0];
}

export function sharedBy<Value>(a: ReadonlySet<Value>, b: ReadonlySet<Value>): Value[] {
  const [fewer, more] = a.size <= b.size ? [a, b] : [b, a];
  const shared: Value[] = [];
  for (const value of fewer) if (more.has(value)) shared.push(value);
  return shared;
}

/** By code unit, so the same under every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export const NEIGHBOURS = 32;

/** Every pair of a short list. In a long one, each item with its next neighbours, which keeps the cost linear. */
export function forNearPairs<Item>(items: Item[], visit: (a: Item, b: Item) => void): void {
  for (let first = 0; first < items.length; first++) {
    const end = Math.min(items.length, first + 1 + NEIGHBOURS);
    for (let second = first + 1; second < end; second++) visit(items[first]!, items[second]!);
  }
}

/** Sets that can be joined. An item that was never joined is alone in its set, and costs no memory. */
export class Clusters<Item> {
  private readonly clusters = new Map<Item, Item[]>();

  of(item: Item): Item[] {
    return this.clusters.get(item) ?? [item];
  }

  together(a: Item, b: Item): boolean {
    return this.of(a)[0] === this.of(b)[0];
  }

  join(a: Item, b: Item): void {
    if (this.together(a, b)) return;
    const [larger, smaller] = [this.of(a), this.of(b)].sort((x, y) => y.length - x.length) as [
      Item[],
      Item[],
    ];
    this.clusters.set(larger[0]!, larger);
    for (const item of smaller) {
      larger.push(item);
      this.clusters.set(item, larger);
    }
  }

  joinAll(items: Item[]): void {
    for (const item of items) this.join(items[0]!, item);
  }

  /** The sets that these items form. */
  partition(items: Item[]): Item[][] {
    return items.filter((item) => this.of(item)[0] === item).map((item) => this.of(item));
  }
}
