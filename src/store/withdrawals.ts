import { batchesOf, change, type Store } from "./store.js";
import { deleteWorks } from "./works.js";

interface Withdrawal {
  source: number;
  id: string;
}

declare module "./store.js" {
  interface Tables {
    withdrawals: Withdrawal;
  }
}

/** Deletes records and remembers that, because a feed may go on listing them for a while. */
export function withdraw(store: Store, records: Withdrawal[]): Promise<void> {
  return change(store, async (transaction) => {
    for (const { source, id } of records) {
      await deleteWorks(transaction, source, [id]);
      await transaction
        .insertInto("withdrawals")
        .values({ source, id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}

export async function reinstate(store: Store, id: string): Promise<void> {
  await store.deleteFrom("withdrawals").where("id", "=", id).execute();
}

export async function withdrawnAmong(store: Store, source: number, ids: string[]): Promise<Set<string>> {
  const withdrawn = new Set<string>();
  for (const batch of batchesOf(ids)) {
    const rows = store
      .selectFrom("withdrawals")
      .select("id")
      .where("source", "=", source)
      .where("id", "in", batch);
    for (const { id } of await rows.execute()) withdrawn.add(id);
  }
  return withdrawn;
}
