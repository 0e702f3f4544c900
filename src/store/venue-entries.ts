import type { VenueEntry, VenueFacts } from "../venues/facts.js";
import { advanceCounter, batchesOf, change, readCounter, type Store } from "./store.js";

declare module "./store.js" {
  interface Tables {
    venue_entries: Omit<VenueEntry, "facts"> & { facts: string };
  }
}

/** Each with the id that its venue has today, after any merge. */
export async function readVenueEntries(store: Store): Promise<{ id: number; entry: VenueEntry }[]> {
  const rows = await store
    .selectFrom("venue_entries")
    .innerJoin("entities", "entities.id", "venue")
    .select(["venue", "origin", "updated", "facts", "mergedInto"])
    .orderBy("venue")
    .orderBy("origin")
    .execute();
  return rows.map(({ mergedInto, facts, ...entry }) => ({
    id: mergedInto ?? entry.venue,
    entry: { ...entry, facts: JSON.parse(facts) as VenueFacts },
  }));
}

export function saveVenueEntries(store: Store, entries: VenueEntry[]): Promise<void> {
  return change(store, async (transaction) => {
    await advanceCounter(transaction, "venueEntries", 1);
    for (const batch of batchesOf(entries)) {
      await transaction
        .insertInto("venue_entries")
        .values(batch.map((entry) => ({ ...entry, facts: JSON.stringify(entry.facts) })))
        .onConflict((conflict) =>
          conflict.columns(["venue", "origin"]).doUpdateSet((row) => ({
            updated: row.ref("excluded.updated"),
            facts: row.ref("excluded.facts"),
          })),
        )
        .execute();
    }
  });
}

export function deleteVenueEntries(store: Store, entries: VenueEntry[]): Promise<void> {
  return change(store, async (transaction) => {
    await advanceCounter(transaction, "venueEntries", 1);
    for (const { venue, origin } of entries)
      await transaction
        .deleteFrom("venue_entries")
        .where("venue", "=", venue)
        .where("origin", "=", origin)
        .execute();
  });
}

/** Rises whenever an entry is saved or deleted. */
export function venueEntriesVersion(store: Store): Promise<number> {
  return readCounter(store, "venueEntries");
}

/** Rises whenever the catalogue changes in a way that models learn from. */
export function venueScopesVersion(store: Store): Promise<number> {
  return readCounter(store, "venueScopes");
}

export async function markScopesChanged(store: Store): Promise<void> {
  await advanceCounter(store, "venueScopes", 1);
}
