import { grown } from "../../math/sparse.js";
import type { Table } from "./table.js";

const NONE = -1;
const FIRST_SIZE = 1024;

/**
 * Finds a table's rows by the whole numbers that they hold. It is a hash table in typed arrays, whose entries are
 * chained newest first: at a million works, maps of lists would take several times the room.
 */
export class Lookup<Row> {
  /** For each entry: its key, its row, and the entry before it in its bucket. */
  private keys = new Int32Array(FIRST_SIZE);
  private ids = new Int32Array(FIRST_SIZE);
  private earlier = new Int32Array(FIRST_SIZE);
  /** For each bucket. Keys are counters or checksums, so their low bits will do for a hash. */
  private newest = new Int32Array(FIRST_SIZE).fill(NONE);
  /** For each row that has been filed, its first entry. Any before that are of what it used to hold. */
  private since = new Int32Array(FIRST_SIZE);
  private entries = 0;
  private rowsFiled = 0;
  private outdated = 0;
  private readonly changed = new Set<number>();

  constructor(
    private readonly table: Table<Row>,
    private readonly keysOf: (row: Row) => number[],
  ) {
    table.watch((id) => this.noteChange(id));
  }

  /** In the order of their numbers. */
  find(key: number): Row[] {
    return this.idsUnder(key)
      .sort((a, b) => a - b)
      .map((id) => this.table.get(id)!);
  }

  /** In no order. */
  idsUnder(key: number): number[] {
    const found: number[] = [];
    this.some(key, (id) => {
      if (id !== found.at(-1)) found.push(id);
    });
    return found;
  }

  /** Whether any row with this key passes the test. */
  some(key: number, test: (id: number) => unknown): boolean {
    this.catchUp();
    const { keys, ids, earlier, newest, since } = this;
    for (let entry = newest[key & (newest.length - 1)]!; entry !== NONE; entry = earlier[entry]!) {
      const id = ids[entry]!;
      if (keys[entry] === key && entry >= since[id]! && test(id)) return true;
    }
    return false;
  }

  /** Visits every key of every row, without reading the rows. */
  forEach(visit: (key: number, id: number) => void): void {
    this.catchUp();
    const { keys, ids, since } = this;
    for (let entry = 0; entry < this.entries; entry++)
      if (entry >= since[ids[entry]!]!) visit(keys[entry]!, ids[entry]!);
  }

  /** Files up to so many rows, and says whether that was all of them. */
  catchUp(most = Infinity): boolean {
    if (this.changed.size === 0 && this.rowsFiled === this.table.end) return true;
    for (const id of this.changed) {
      if (most-- <= 0) return false;
      this.changed.delete(id);
      this.file(id);
    }
    if (this.since.length < this.table.end) this.since = grown(this.since, this.table.end + FIRST_SIZE);
    for (; this.rowsFiled < this.table.end; this.rowsFiled++) {
      if (most-- <= 0) return false;
      this.file(this.rowsFiled);
    }
    return true;
  }

  private noteChange(id: number): void {
    if (id >= this.rowsFiled) return;
    this.changed.add(id);
    if (++this.outdated > this.table.size) this.clear();
  }

  private file(id: number): void {
    const row = this.table.get(id);
    this.since[id] = this.entries;
    for (const key of row === undefined ? [] : this.keysOf(row)) {
      if (this.entries === this.keys.length) this.grow();
      this.keys[this.entries] = key;
      this.ids[this.entries] = id;
      this.chain(this.entries++);
    }
  }

  private chain(entry: number): void {
    const bucket = this.keys[entry]! & (this.newest.length - 1);
    this.earlier[entry] = this.newest[bucket]!;
    this.newest[bucket] = entry;
  }

  private grow(): void {
    const size = 2 * this.entries;
    this.keys = grown(this.keys, size);
    this.ids = grown(this.ids, size);
    this.earlier = new Int32Array(size);
    this.newest = new Int32Array(size).fill(NONE);
    for (let entry = 0; entry < this.entries; entry++) this.chain(entry);
  }

  private clear(): void {
    this.newest.fill(NONE);
    this.changed.clear();
    this.entries = this.rowsFiled = this.outdated = 0;
  }
}
