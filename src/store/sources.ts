import { ScholarmatchError } from "../common/errors.js";
import type { Platform } from "../sources/oai/record.js";
import { advanceCounter, change, type Store } from "./store.js";
import { deleteWorks } from "./works.js";

/** What a repository says of itself, and the part and format of it that are harvested. */
export interface SourceDescription {
  /** The OAI-PMH endpoint. */
  url: string;
  set?: string;
  name: string;
  platform: Platform;
  prefix: string;
  /** By setSpec. */
  setNames: Record<string, string>;
}

/** How harvesting has gone. Times are in ISO 8601. */
interface SourceHistory {
  /** When a harvest last ran to its end. */
  lastHarvest?: string;
  lastFullHarvest?: string;
  /** Every change before this time, by the source's clock, is stored. Without it the next harvest is full. */
  currentAsOf?: string;
  /** Why the latest harvest was incomplete. */
  lastError?: string;
  /** The source asked to be left alone until then. */
  retryAt?: string;
}

export interface Source extends SourceDescription, SourceHistory {
  id: number;
}

type SourceRow = { id: number; platform: Platform } & Record<
  Exclude<keyof SourceDescription, "platform">,
  string
> &
  Record<keyof SourceHistory, string | null>;

declare module "./store.js" {
  interface Tables {
    sources: SourceRow;
  }
}

export async function listSources(store: Store): Promise<Source[]> {
  return (await store.selectFrom("sources").selectAll().orderBy("id").execute()).map(sourceOf);
}

/** The source that a user means by its number, its endpoint or the address of its site. */
export async function findSource(store: Store, idOrUrl: number | string): Promise<Source> {
  const wanted = String(idOrUrl).trim();
  const sources = await listSources(store);
  const exact = sources.filter(({ id, url }) => String(id) === wanted || bareUrl(url) === bareUrl(wanted));
  const found =
    exact.length > 0 ? exact : sources.filter(({ url }) => bareUrl(url).startsWith(`${bareUrl(wanted)}/`));
  if (found.length === 1) return found[0]!;
  throw new ScholarmatchError(
    found.length === 0
      ? `There is no source ${wanted}; \`scholarmatch sources\` lists them.`
      : `Sources ${found.map(({ id }) => id).join(", ")} share the address ${wanted}; name one by its number.`,
  );
}

/** The source that harvests this set of this endpoint, if there is one. */
export async function sourceAt(store: Store, url: string, set?: string): Promise<Source | undefined> {
  return (await listSources(store)).find(
    (source) => bareUrl(source.url) === bareUrl(url) && source.set === set,
  );
}

/** Adds a source, or brings its description up to date. In another format, every record must be read again. */
export async function saveSource(store: Store, description: SourceDescription): Promise<Source> {
  const row = describingColumns(description);
  const stored = await sourceAt(store, description.url, description.set);
  if (stored && JSON.stringify(describingColumns(stored)) === JSON.stringify(row)) return stored;

  return change(store, async (transaction) => {
    const known = await sourceAt(transaction, description.url, description.set);
    const id = known?.id ?? (await advanceCounter(transaction, "source", 1));
    if (known && known.prefix !== row.prefix) await requireFullHarvest(transaction, id);
    const saved = await transaction
      .insertInto("sources")
      .values({ id, ...row })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
      .returningAll()
      .executeTakeFirstOrThrow();
    return sourceOf(saved);
  });
}

/** Makes the next harvest read every record again. One that is running now stops. */
export function requireFullHarvest(store: Store, id: number): Promise<void> {
  return change(store, async (transaction) => {
    await transaction.updateTable("sources").set({ currentAsOf: null }).where("id", "=", id).execute();
    await transaction.deleteFrom("listings").where("source", "=", id).execute();
  });
}

export async function noteFailure(
  store: Store,
  id: number,
  lastError: string,
  retryAt?: Date,
): Promise<void> {
  await store
    .updateTable("sources")
    .set({ lastError, retryAt: retryAt?.toISOString() ?? null })
    .where("id", "=", id)
    .execute();
}

/** Forgets a source and deletes its works. Returns how many there were. */
export function removeSource(store: Store, id: number): Promise<number> {
  return change(store, async (transaction) => {
    await transaction.deleteFrom("sources").where("id", "=", id).execute();
    await transaction.deleteFrom("listings").where("source", "=", id).execute();
    await transaction.deleteFrom("sightings").where("source", "=", id).execute();
    const works = await transaction.selectFrom("works").select("id").where("source", "=", id).execute();
    return deleteWorks(
      transaction,
      id,
      works.map((work) => work.id),
    );
  });
}

export async function countWorks(store: Store, source: number): Promise<number> {
  const row = await store
    .selectFrom("works")
    .select(({ fn }) => fn.countAll().as("live"))
    .where("source", "=", source)
    .where("digest", "is not", null)
    .executeTakeFirstOrThrow();
  return Number(row.live);
}

/** An endpoint stays the same one when it moves to https or gains a final slash. */
function bareUrl(url: string): string {
  return url.replace(/^https?:\/\//i, "").replace(/\/$/, "");
}

function describingColumns(source: SourceDescription): Pick<SourceRow, keyof SourceDescription> {
  const { url, set = "", name, platform, prefix, setNames } = source;
  return { url, set, name, platform, prefix, setNames: JSON.stringify(setNames) };
}

function sourceOf(row: SourceRow): Source {
  return {
    ...row,
    set: row.set || undefined,
    // A feed chooses the keys, and may well choose "constructor".
    setNames: Object.assign(Object.create(null), JSON.parse(row.setNames)) as Record<string, string>,
    lastHarvest: row.lastHarvest ?? undefined,
    lastFullHarvest: row.lastFullHarvest ?? undefined,
    currentAsOf: row.currentAsOf ?? undefined,
    lastError: row.lastError ?? undefined,
    retryAt: row.retryAt ?? undefined,
  };
}
