const NONE = -1;

type Watcher<Row> = (id: number, before: Row | undefined, after: Row | undefined) => void;

/** Rows by a number that a counter gave them. Held in an array, since a Map of a million is slow to pass over. */
export class Table<Row> {
  size = 0;
  private readonly rows: (Row | undefined)[] = [];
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

  /** Finds rows by the keys that they hold, through all later changes. It costs nothing until it is used. */
  lookup<Key>(keysOf: (row: Row) => Key[]): Lookup<Row, Key> {
    return new Lookup(this, keysOf);
  }
}

/** The entries under a key form a chain, newest first. A list for each of a million keys would take far more room. */
export class Lookup<Row, Key> {
  private readonly newest = new Map<Key, number>();
  private readonly entries = { ids: [] as number[], earlier: [] as number[] };
  /** For each row that has been filed, its first entry. Any before that are of what it used to hold. */
  private readonly since: number[] = [];
  private readonly changed = new Set<number>();
  private outdated = 0;

  constructor(
    private readonly table: Table<Row>,
    private readonly keysOf: (row: Row) => Key[],
  ) {
    table.watch((id) => this.noteChange(id));
  }

  /** In the order of their numbers. */
  find(key: Key): Row[] {
    return this.idsUnder(key)
      .sort((a, b) => a - b)
      .map((id) => this.table.get(id)!);
  }

  /** In no order. */
  idsUnder(key: Key): number[] {
    this.catchUp();
    const { ids, earlier } = this.entries;
    const found: number[] = [];
    for (let entry = this.newest.get(key) ?? NONE; entry !== NONE; entry = earlier[entry]!) {
      const id = ids[entry]!;
      if (entry >= this.since[id]! && id !== found.at(-1)) found.push(id);
    }
    return found;
  }

  /** Every key that a row holds, and some that one used to. */
  keys(): Iterable<Key> {
    this.catchUp();
    return this.newest.keys();
  }

  /** Files up to so many rows, and says whether that was all of them. */
  catchUp(most = Infinity): boolean {
    for (const id of this.changed) {
      if (most-- <= 0) return false;
      this.changed.delete(id);
      this.file(id);
    }
    while (this.since.length < this.table.end) {
      if (most-- <= 0) return false;
      this.file(this.since.length);
    }
    return true;
  }

  private noteChange(id: number): void {
    if (id >= this.since.length) return;
    this.changed.add(id);
    if (++this.outdated > this.table.size) this.clear();
  }

  private file(id: number): void {
    const { ids, earlier } = this.entries;
    const row = this.table.get(id);
    this.since[id] = ids.length;
    for (const key of row === undefined ? [] : this.keysOf(row)) {
      earlier.push(this.newest.get(key) ?? NONE);
      this.newest.set(key, ids.push(id) - 1);
    }
  }

  private clear(): void {
    this.newest.clear();
    this.changed.clear();
    this.since.length = this.entries.ids.length = this.entries.earlier.length = this.outdated = 0;
  }
}
