import { keyedBy } from "../common/collections.js";
import type { Store } from "../store/store.js";
import { readVenueEntries } from "../store/venue-entries.js";
import { combined, type VenueEntry, type VenueFacts } from "./facts.js";

/** A venue in the catalogue. */
export interface Listing {
  /** Weakest first: DOAJ's before the library's own, and those of a venue merged into this one before its own. */
  entries: VenueEntry[];
  facts: VenueFacts;
}

/** The venue catalogue, by the id that each venue has today. */
export type Listings = Map<number, Listing>;

export async function readListings(store: Store): Promise<Listings> {
  const listings: Listings = new Map();
  for (const [id, found] of keyedBy(await readVenueEntries(store), ({ id }) => id)) {
    const entries = found.map(({ entry }) => entry);
    listings.set(id, listingOf(id, entries));
  }
  return listings;
}

export function listingOf(id: number, unordered: VenueEntry[]): Listing {
  const strength = ({ origin, venue }: VenueEntry): number =>
    2 * Number(origin === "local") + Number(venue === id);
  const entries = unordered.toSorted((a, b) => strength(a) - strength(b));
  return { entries, facts: combined(entries.map(({ facts }) => facts)) };
}
