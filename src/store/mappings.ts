import type { Choices, Target } from "../sources/oai/mapping/targets.js";
import { requireFullHarvest } from "./sources.js";
import { change, type Store } from "./store.js";

declare module "./store.js" {
  interface Tables {
    mappings: { source: number; field: string; target: Target };
  }
}

export async function readChoices(store: Store, source: number): Promise<Choices> {
  const rows = await store
    .selectFrom("mappings")
    .selectAll()
    .where("source", "=", source)
    .orderBy("field")
    .execute();
  return Object.fromEntries(rows.map(({ field, target }) => [field, target]));
}

/** Replaces an admin's choices for a source. Raw records are not kept, so the next harvest reads them all again. */
export function storeChoices(store: Store, source: number, choices: Choices): Promise<void> {
  return change(store, async (transaction) => {
    await transaction.deleteFrom("mappings").where("source", "=", source).execute();
    for (const [field, target] of Object.entries(choices)) {
      await transaction.insertInto("mappings").values({ source, field, target }).execute();
    }
    await requireFullHarvest(transaction, source);
  });
}
