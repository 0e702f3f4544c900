import { CompiledQuery } from "kysely";
import PgBoss from "pg-boss";
import type { Store } from "../store.js";
import type { Queue } from "./queue.js";

const QUEUE = "jobs";

export async function installQueue(store: Store): Promise<void> {
  const boss = bossOn(store);
  await boss.start();
  await boss.createQueue(QUEUE);
  await boss.stop({ graceful: false });
}

export function bossQueue(store: Store): Queue {
  const boss = bossOn(store);
  return {
    async add(id) {
      await boss.send(QUEUE, { id }, { id: ticketOf(id) });
    },
    take: async () => (await boss.fetch<{ id: number }>(QUEUE))[0]?.data.id,
    async putBack(id) {
      await boss.cancel(QUEUE, ticketOf(id));
      await boss.resume(QUEUE, ticketOf(id));
    },
    remove: (id) => boss.deleteJob(QUEUE, ticketOf(id)),
  };
}

/**
 * pg-boss on the store's own connection, so that a job is queued in the transaction that asks for it. Its
 * supervisor is off: it tells a dead worker by a time limit, which a first harvest may outlast and a restart
 * should not have to wait for. The job lock tells at once.
 */
function bossOn(store: Store): PgBoss {
  const executeSql = async (text: string, values?: unknown[]): Promise<{ rows: unknown[] }> =>
    store.executeQuery(CompiledQuery.raw(text, values));
  return new PgBoss({ db: { executeSql }, schema: "scholarmatch_queue", supervise: false, schedule: false });
}

function ticketOf(id: number): string {
  return `00000000-0000-4000-8000-${String(id).padStart(12, "0")}`;
}
