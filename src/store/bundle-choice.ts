import { atomically, setCounter, type Store } from "./store.js";

/** The bundle that the admin chose, and the newest that there was at the time. Both are 0 until one is chosen. */
export interface BundleChoice {
  chosen: number;
  over: number;
}

export async function readBundleChoice(store: Store): Promise<BundleChoice> {
  const [chosen, over] = await store
    .selectFrom("counters")
    .select("value")
    .where("name", "in", ["bundleChosen", "bundleChosenOver"])
    .orderBy("name")
    .execute();
  return { chosen: chosen!.value, over: over!.value };
}

export function saveBundleChoice(store: Store, { chosen, over }: BundleChoice): Promise<void> {
  return atomically(store, async (transaction) => {
    await setCounter(transaction, "bundleChosen", chosen);
    await setCounter(transaction, "bundleChosenOver", over);
  });
}
