import { isShared, type Store } from "../store.js";

/** Hands out jobs in the order of their arrival. Each call belongs to the transaction that it was made from. */
export interface Queue {
  add(id: number): Promise<void>;
  take(): Promise<number | undefined>;
  putBack(id: number): Promise<void>;
  remove(id: number): Promise<void>;
}

export async function queueOf(store: Store): Promise<Queue> {
  return isShared(store) ? (await import("./boss-queue.js")).bossQueue(store) : tableQueue(store);
}

/** On one machine, the table of jobs is queue enough. */
function tableQueue(store: Store): Queue {
  const nothingMore = (): Promise<void> => Promise.resolve();
  const oldest = store.selectFrom("jobs").select("id").where("state", "=", "queued").orderBy("id").limit(1);
  return {
    take: async () => (await oldest.executeTakeFirst())?.id,
    add: nothingMore,
    putBack: nothingMore,
    remove: nothingMore,
  };
}
