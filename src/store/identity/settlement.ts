import { setTimeout as sleep } from "node:timers/promises";
import type { DoubtfulPair, EntityRecord, Links } from "../../corpus/identity/entity.js";
import { bulkInsert } from "../bulk-insert.js";
import { advanceCounter, batchesOf, change, readCounter, setCounter, type Store } from "../store.js";
import { worksRevision } from "../works.js";
import { decisionsRevision } from "./decisions.js";
import { entityRowOf, linksRowOf } from "./rows.js";

const ROWS_PER_CHANGE = 2000;
const QUIET_MS = 500;

const ENTITY_COLUMNS = [
  "id",
  "kind",
  "name",
  "workCount",
  "mergedInto",
  "aliases",
  "identifiers",
  "works",
] as const;
const LINK_COLUMNS = ["work", "duplicateOf", "targets"] as const;

const insertEntities = bulkInsert<"entities">(["revision", ...ENTITY_COLUMNS], (store, rows) =>
  store.insertInto("entities").values(rows),
);
const insertLinks = bulkInsert<"links">(["revision", ...LINK_COLUMNS], (store, rows) =>
  store.insertInto("links").values(rows),
);

/** Another process has written since this one began to read, so what it worked out may be stale. */
export class Overtaken extends Error {}

/**
 * Writes one run's results in short changes. It takes no lock that a kill could leave behind: each change advances
 * a version, and fails if anyone else has advanced it. Of two runs, the first to write goes on undisturbed.
 */
export class Settlement {
  private constructor(
    private readonly store: Store,
    private version: number,
    /** The latest revision of the works, decisions and declarations that this run accounts for. */
    private readonly inputs: number,
  ) {}

  /** Undefined if nothing has changed since the last run that finished. */
  static async begin(store: Store): Promise<Settlement | undefined> {
    const version = await readCounter(store, "identityVersion");
    const inputs = Math.max(
      await worksRevision(store),
      await decisionsRevision(store),
      await readCounter(store, "declarations"),
    );
    const settled = await readCounter(store, "identitySettled");
    return inputs > settled ? new Settlement(store, version, inputs) : undefined;
  }

  saveEntities(records: EntityRecord[]): Promise<void> {
    return this.write(records, async (transaction, batch, revision) => {
      const ids = batch.map(({ id }) => id);
      const rows = batch
        .map(entityRowOf)
        .map((row) => [revision, ...ENTITY_COLUMNS.map((column) => row[column])]);
      await transaction.deleteFrom("entities").where("id", "in", ids).execute();
      await insertEntities(transaction, rows);
    });
  }

  /** Takes a page of links in key order, and writes those that differ from the stored ones. */
  async saveLinks(links: Links[]): Promise<void> {
    if (links.length === 0) return;
    const page = await this.store
      .selectFrom("links")
      .selectAll()
      .where((row) => row.between("work", links[0]!.work, links.at(-1)!.work))
      .execute();
    const stored = new Map(page.map((row) => [row.work, row]));
    const changed = links.map(linksRowOf).filter(({ work, targets, duplicateOf }) => {
      const before = stored.get(work);
      return before?.targets !== targets || before.duplicateOf !== duplicateOf;
    });
    await this.writeLinks(changed);
  }

  /** Their rows are emptied rather than removed, so that a running server hears of it. */
  async unlinkDeletedWorks(): Promise<void> {
    const unlinked = linksRowOf({ work: 0, authors: [], advisors: [], committee: [], cites: [] });
    const stale = await this.store
      .selectFrom("links")
      .leftJoin("works", "works.key", "links.work")
      .select("links.work")
      .where("works.digest", "is", null)
      .where((row) => row("targets", "<>", unlinked.targets).or("duplicateOf", "is not", null))
      .execute();
    await this.writeLinks(stale.map(({ work }) => ({ ...unlinked, work })));
  }

  async saveDoubtfulPairs(pairs: DoubtfulPair[]): Promise<void> {
    const stored = await this.store.selectFrom("doubtful_pairs").selectAll().execute();
    await this.write(missingFrom(pairs, stored), async (transaction, batch) => {
      for (const { first, second } of batch) {
        await transaction
          .deleteFrom("doubtful_pairs")
          .where("first", "=", first)
          .where("second", "=", second)
          .execute();
      }
    });
    await this.write(missingFrom(stored, pairs), async (transaction, batch) => {
      await transaction.insertInto("doubtful_pairs").values(batch).execute();
    });
  }

  finish(): Promise<void> {
    return this.guarded((transaction) => setCounter(transaction, "identitySettled", this.inputs));
  }

  /** Returns once the run that overtook this one has finished, or seems to have died. */
  async waitForOthers(): Promise<void> {
    for (;;) {
      const version = await readCounter(this.store, "identityVersion");
      if (version === this.version || (await readCounter(this.store, "identitySettled")) >= this.inputs)
        return;
      this.version = version;
      await sleep(QUIET_MS);
    }
  }

  private writeLinks(rows: ReturnType<typeof linksRowOf>[]): Promise<void> {
    return this.write(rows, async (transaction, batch, revision) => {
      const works = batch.map(({ work }) => work);
      await transaction.deleteFrom("links").where("work", "in", works).execute();
      await insertLinks(
        transaction,
        batch.map((row) => [revision, ...LINK_COLUMNS.map((column) => row[column])]),
      );
    });
  }

  private async write<Item>(
    items: Item[],
    writeBatch: (transaction: Store, batch: Item[], revision: number) => Promise<void>,
  ): Promise<void> {
    for (const portion of batchesOf(items, ROWS_PER_CHANGE)) {
      await this.guarded(async (transaction, revision) => {
        for (const batch of batchesOf(portion)) await writeBatch(transaction, batch, revision);
      });
    }
  }

  private async guarded(write: (transaction: Store, revision: number) => Promise<void>): Promise<void> {
    await change(this.store, async (transaction, revision) => {
      if ((await advanceCounter(transaction, "identityVersion", 1)) !== this.version + 1)
        throw new Overtaken();
      await write(transaction, revision);
    });
    this.version++;
  }
}

/** Those of `pairs` that `list` lacks. */
function missingFrom(list: DoubtfulPair[], pairs: DoubtfulPair[]): DoubtfulPair[] {
  const keyOf = ({ first, second, reason }: DoubtfulPair): string => `${first} ${second} ${reason}`;
  const listed = new Set(list.map(keyOf));
  return pairs.filter((pair) => !listed.has(keyOf(pair)));
}
