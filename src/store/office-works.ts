import { batchesOf, type Store } from "./store.js";

/** The keywords of those of the works that have any. */
export async function readKeywords(store: Store, keys: number[]): Promise<Map<number, string[]>> {
  const found = new Map<number, string[]>();
  for (const batch of batchesOf(keys)) {
    const rows = await store
      .selectFrom("works")
      .select(["key", "keywords"])
      .where("key", "in", batch)
      .execute();
    for (const { key, keywords } of rows) if (keywords) found.set(key, JSON.parse(keywords) as string[]);
  }
  return found;
}
