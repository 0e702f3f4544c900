import { isDeepStrictEqual } from "node:util";
import type { Declaration } from "../corpus/identity/declarations.js";
import { enqueue } from "../jobs/jobs.js";
import { addDeclarations, removeDeclarations } from "../store/identity/declarations.js";
import { change, type Store } from "../store/store.js";
import { deleteVenueEntries, markScopesChanged, saveVenueEntries } from "../store/venue-entries.js";
import { combined, unlessEmpty, type FactName, type VenueEntry, type VenueFacts } from "./facts.js";
import { listingOf, type Listing, type Listings } from "./listings.js";

/** New facts from one origin. One that is present but undefined is cleared; one that is absent stays. */
export type Amendment = Omit<VenueEntry, "venue">;

/** Gathers changes to the venue catalogue, at most one for each venue and origin, and makes them at once. */
export class Amendments {
  private readonly saved: VenueEntry[] = [];
  private readonly deleted: VenueEntry[] = [];
  private readonly newcomers: { declaration: Declaration; amendment: Amendment }[] = [];
  private changesScopes = false;

  constructor(private readonly listings: Listings) {}

  /** Says whether anything changes. */
  amend(id: number, amendment: Amendment): boolean {
    const listing = this.listings.get(id) ?? listingOf(id, []);
    const { entries } = listing;
    const { origin, updated } = amendment;
    const news = origin === "doaj" ? Object.entries(amendment.facts) : localChanges(amendment.facts, listing);
    const own = entries.find((entry) => entry.origin === origin && entry.venue === id);
    const amended = entries.map((entry) => {
      const applies =
        entry === own ? news : news.filter(([, value]) => value === undefined && entry.origin === origin);
      return { ...entry, facts: patched(entry.facts, applies) };
    });
    const changed = amended.filter((entry, at) => !isDeepStrictEqual(entry, entries[at]));
    if (!own && news.some(([, value]) => value !== undefined)) {
      const first = { venue: id, origin, updated, facts: patched({}, news) };
      amended.push(first);
      changed.push(first);
    }
    this.saved.push(...changed.map((entry) => ({ ...entry, updated })));
    this.noteScopes(listing.facts, listingOf(id, amended).facts);
    return changed.length > 0;
  }

  /** A venue that no work names. */
  add(name: string, amendment: Amendment): void {
    const facts = patched({}, Object.entries(amendment.facts));
    this.newcomers.push({
      declaration: { kind: "venue", name, identifiers: facts.issn },
      amendment: { ...amendment, facts },
    });
    this.noteScopes({}, facts);
  }

  /** What one origin says of the venue, or else all that is said of it. Its papers are not touched. */
  remove(id: number, origin?: VenueEntry["origin"]): void {
    const { entries, facts } = this.listings.get(id) ?? listingOf(id, []);
    const kept = entries.filter((entry) => origin && entry.origin !== origin);
    this.deleted.push(...entries.filter((entry) => !kept.includes(entry)));
    this.noteScopes(facts, combined(kept.map((entry) => entry.facts)));
  }

  /** Returns the ids of the venues added. Facts hold at once; a changed scope holds after the training queued here. */
  async commit(store: Store, by?: string): Promise<number[]> {
    if (this.saved.length + this.deleted.length + this.newcomers.length === 0) return [];
    return change(store, async (transaction) => {
      const ids = await addDeclarations(
        transaction,
        this.newcomers.map(({ declaration }) => declaration),
      );
      const added = this.newcomers.map(({ amendment }, at) => ({ ...amendment, venue: ids[at]! }));
      await saveVenueEntries(transaction, this.saved.concat(added));
      await deleteVenueEntries(transaction, this.deleted);
      await removeDeclarations(transaction, this.unlisted());
      if (this.changesScopes) {
        await markScopesChanged(transaction);
        await enqueue(transaction, "train", {}, { by });
      }
      return ids;
    });
  }

  private unlisted(): number[] {
    const deleted = new Set(this.deleted);
    return [...this.listings.values()]
      .filter(({ entries }) => entries.every((entry) => deleted.has(entry)))
      .flatMap(({ entries }) => entries.map(({ venue }) => venue));
  }

  private noteScopes(before: VenueFacts, after: VenueFacts): void {
    this.changesScopes ||= !isDeepStrictEqual([before.scope, before.keywords], [after.scope, after.keywords]);
  }
}

/** Repeating what DOAJ says, as an exported file or the console's form does, must not make it the library's word. */
function localChanges(facts: VenueFacts, listing: Listing): [string, unknown][] {
  const isInDoaj = listing.entries.some(({ origin }) => origin === "doaj");
  const others = facts.indexes?.filter((index) => !isInDoaj || index !== "DOAJ");
  return Object.entries(facts)
    .filter(([name, value]) => !isDeepStrictEqual(value, listing.facts[name as FactName]))
    .map(([name, value]) => [name, name === "indexes" ? unlessEmpty(others ?? []) : value]);
}

function patched(facts: VenueFacts, news: [string, unknown][]): VenueFacts {
  const all = Object.entries<unknown>({ ...facts, ...Object.fromEntries(news) });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}
