import { batchesOf, type Store } from "./store.js";

/**
 * What a host has said of a record ahead of its feed. "provisional": the host's own copy serves until a harvest
 * brings the record. "withdrawn": no harvest may bring it back, since a feed can go on listing it for a while.
 */
export type ReportedState = "provisional" | "withdrawn";

declare module "./store.js" {
  interface Tables {
    host_reports: { id: string; state: ReportedState };
  }
}

export async function saveReport(store: Store, id: string, state: ReportedState): Promise<void> {
  await store
    .insertInto("host_reports")
    .values({ id, state })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ state }))
    .execute();
}

export async function forgetReports(store: Store, ids: string[]): Promise<void> {
  for (const batch of batchesOf(ids))
    await store.deleteFrom("host_reports").where("id", "in", batch).execute();
}

export async function readReports(store: Store, ids: string[]): Promise<Map<string, ReportedState>> {
  const states = new Map<string, ReportedState>();
  for (const batch of batchesOf(ids)) {
    const rows = await store.selectFrom("host_reports").selectAll().where("id", "in", batch).execute();
    for (const { id, state } of rows) states.set(id, state);
  }
  return states;
}
