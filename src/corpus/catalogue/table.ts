import { getOrAdd } from "../../common/collections.js";
import { Lookup } from "./lookup.js";

type Watcher<Row> = (id: number, before: Row | undefined, after: Row | undefined) => void;

/** Rows by a number that a counter gave them. Held in an array, since a Map of a million is slow to pass over. */
export class Table<Row> {
  size = 0;
  private readonly rows: (Row | undefined)[] = [];
  private readonly lookups = new Map<object, Lookup<Row>>();
  private readonly watchers: Watcher<Row>[] = [];

  /** One past the highest number. */
  get end(): number {
    return this.rows.length;
  }

  get(id: number): Row | undefined {
    return id < 0 ? undefined : this.rows[id];
  }

  has(id: number): boolean {
    return this.get(id) !== undefined;
  }

  set(id: number, row: Row | undefined): void {
    // A long gap would make the engine turn the array into a dictionary.
    while (this.rows.length <= id) this.rows.push(undefined);
    const before = this.rows[id];
    this.rows[id] = row;
    this.size += Number(row !== undefined) - Number(before !== undefined);
    for (const watcher of this.watchers) watcher(id, before, row);
  }

  watch(watcher: Watcher<Row>): void {
    this.watchers.push(watcher);
  }

  values(): Row[] {
    return this.rows.filter((row) => row !== undefined);
  }

  /** It follows all later changes, and costs nothing until it is used. The same function gets the same lookup. */
  lookup(keysOf: (row: Row) => number[]): Lookup<Row> {
    return getOrAdd(this.lookups, keysOf, () => new Lookup(this, keysOf));
  }
}
