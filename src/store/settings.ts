import { change, type Store } from "./store.js";

declare module "./store.js" {
  interface Tables {
    settings: { key: string; value: string };
  }
}

export async function readStoredSettings(store: Store): Promise<Record<string, unknown>> {
  const rows = await store.selectFrom("settings").selectAll().execute();
  return Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value) as unknown]));
}

/** Storing `undefined` brings back the default. */
export function storeSetting(store: Store, key: string, value: unknown): Promise<void> {
  return change(store, async (transaction) => {
    await transaction.deleteFrom("settings").where("key", "=", key).execute();
    if (value === undefined) return;
    await transaction
      .insertInto("settings")
      .values({ key, value: JSON.stringify(value) })
      .execute();
  });
}
