import type { Updateable } from "kysely";
import { ScholarmatchError } from "../common/errors.js";
import { bulkInsert } from "./bulk-insert.js";
import { advanceCounter, batchesOf, type Store } from "./store.js";

/**
 * One reading of a source's list, which may take several runs. It belongs to the latest run that opened it, and
 * every write checks that. So two harvests never interleave, and a killed one leaves no lock behind.
 */
export interface Listing {
  source: number;
  firstRun: number;
  run: number;
  prefix: string;
  /** The listing asks for what changed since then. If null, it is full. */
  from: string | null;
  /** The source's clock at the first page. */
  startedAt: string | null;
  /** Everything before this resumption token is stored. */
  token: string | null;
  position: number;
}

/** The latest run in which a source listed a record. The version is null if the record could not be fetched. */
export interface Sighting {
  id: string;
  run: number;
  version: string | null;
}

declare module "./store.js" {
  interface Tables {
    listings: Listing;
    sightings: Sighting & { source: number };
  }
}

export class SupersededError extends ScholarmatchError {
  override readonly name = "SupersededError";

  constructor() {
    super("Another command took this source over or changed it; unless that was a harvest, harvest again.");
  }
}

/** Takes over the source's unfinished listing if that covers what is wanted, or else begins one. */
export function openListing(store: Store, source: number, full: boolean): Promise<Listing> {
  return store.transaction().execute(async (transaction) => {
    const run = await advanceCounter(transaction, "harvest", 1);
    const { prefix, currentAsOf } = await transaction
      .selectFrom("sources")
      .select(["prefix", "currentAsOf"])
      .where("id", "=", source)
      .executeTakeFirstOrThrow(() => new SupersededError());
    const unfinished = await transaction
      .deleteFrom("listings")
      .where("source", "=", source)
      .returningAll()
      .executeTakeFirst();
    const from = full || unfinished?.from === null ? null : currentAsOf;
    const listing =
      unfinished?.token && unfinished.from === from
        ? { ...unfinished, run }
        : { source, firstRun: run, run, prefix, from, startedAt: null, token: null, position: 0 };
    await transaction.insertInto("listings").values(listing).execute();
    return listing;
  });
}

/** Writes and moves the listing on in one transaction, unless it has been taken over. */
export function advanceListing<T>(
  store: Store,
  { source, run }: Listing,
  progress: Updateable<Listing>,
  write: (store: Store) => Promise<T>,
): Promise<T> {
  return store.transaction().execute(async (transaction) => {
    await transaction
      .updateTable("listings")
      .set({ ...progress, run })
      .where("source", "=", source)
      .where("run", "=", run)
      .returning("run")
      .executeTakeFirstOrThrow(() => new SupersededError());
    return write(transaction);
  });
}

/** Ends a complete listing. `currentAsOf` is where the next one begins; null makes that a full one. */
export function closeListing(store: Store, listing: Listing, currentAsOf: string | null): Promise<void> {
  return advanceListing(store, listing, {}, async (transaction) => {
    const now = new Date().toISOString();
    const lastFullHarvest = listing.from === null ? now : undefined;
    await transaction.deleteFrom("listings").where("source", "=", listing.source).execute();
    await transaction
      .updateTable("sources")
      .set({ lastHarvest: now, lastFullHarvest, currentAsOf, lastError: null, retryAt: null })
      .where("id", "=", listing.source)
      .execute();
  });
}

const upsertSightings = bulkInsert<"sightings">(["source", "id", "run", "version"], (store, rows) =>
  store
    .insertInto("sightings")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["source", "id"])
        .doUpdateSet((row) => ({ run: row.ref("excluded.run"), version: row.ref("excluded.version") })),
    ),
);

export function saveSightings(
  store: Store,
  { source, run }: Listing,
  versions: Map<string, string | null>,
): Promise<void> {
  return upsertSightings(
    store,
    Array.from(versions, ([id, version]) => [source, id, run, version]),
  );
}

export async function readSightings(
  store: Store,
  source: number,
  ids: string[],
): Promise<Map<string, Sighting>> {
  const sightings = new Map<string, Sighting>();
  for (const batch of batchesOf(ids)) {
    const rows = await store
      .selectFrom("sightings")
      .select(["id", "run", "version"])
      .where("source", "=", source)
      .where("id", "in", batch)
      .execute();
    for (const row of rows) sightings.set(row.id, row);
  }
  return sightings;
}

/** The records that were listed but could not be fetched. */
export async function readSkipped(store: Store, source: number): Promise<string[]> {
  const rows = await store
    .selectFrom("sightings")
    .select("id")
    .where("source", "=", source)
    .where("version", "is", null)
    .execute();
  return rows.map(({ id }) => id);
}

/** The next few live works, in order of id, that the source has not listed in or after a run. */
export async function readUnlisted(
  store: Store,
  source: number,
  run: number,
  afterId = "",
): Promise<string[]> {
  const rows = await store
    .selectFrom("works")
    .leftJoin("sightings", (join) =>
      join.onRef("sightings.source", "=", "works.source").onRef("sightings.id", "=", "works.id"),
    )
    .select("works.id")
    .where("works.source", "=", source)
    .where("works.id", ">", afterId)
    // Tested apart, `digest` would be read first, from the row of every work.
    .where((row) =>
      row.or(
        [row("run", "is", null), row("run", "<", run)].map((unlisted) =>
          unlisted.and("digest", "is not", null),
        ),
      ),
    )
    .orderBy("works.id")
    .limit(500)
    .execute();
  return rows.map(({ id }) => id);
}

export async function forgetSightings(store: Store, source: number, beforeRun: number): Promise<void> {
  await store.deleteFrom("sightings").where("source", "=", source).where("run", "<", beforeRun).execute();
}
