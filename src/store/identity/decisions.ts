import type { Ruling } from "../../corpus/identity/rulings.js";
import { advanceCounter, change, type Store } from "../store.js";

/** One line of the history. Times are ISO 8601. */
export interface Decision {
  id: number;
  madeAt: string;
  undoneAt: string | null;
  summary: string;
}

declare module "../store.js" {
  interface Tables {
    identity_decisions: Decision & { revision: number; ruling: string };
  }
}

export function addDecision(store: Store, ruling: Ruling, summary: string): Promise<Decision> {
  return change(store, async (transaction, revision) => {
    const id = await advanceCounter(transaction, "decision", 1);
    const decision = { id, madeAt: new Date().toISOString(), undoneAt: null, summary };
    await transaction
      .insertInto("identity_decisions")
      .values({ ...decision, revision, ruling: JSON.stringify(ruling) })
      .execute();
    return decision;
  });
}

export function markUndone(store: Store, id: number): Promise<void> {
  return change(store, async (transaction, revision) => {
    await transaction
      .updateTable("identity_decisions")
      .set({ undoneAt: new Date().toISOString(), revision })
      .where("id", "=", id)
      .execute();
  });
}

/** Oldest first, with those that were undone. */
export function readDecisions(store: Store): Promise<Decision[]> {
  return store
    .selectFrom("identity_decisions")
    .select(["id", "madeAt", "undoneAt", "summary"])
    .orderBy("id")
    .execute();
}

/** As `readDecisions`, each with its ruling, which can list thousands of works. */
export async function readDecisionsInFull(store: Store): Promise<{ decision: Decision; ruling: Ruling }[]> {
  const rows = await store.selectFrom("identity_decisions").selectAll().orderBy("id").execute();
  return rows.map(({ id, madeAt, undoneAt, summary, ruling }) => ({
    decision: { id, madeAt, undoneAt, summary },
    ruling: JSON.parse(ruling) as Ruling,
  }));
}

/** Those in force, oldest first. */
export async function readRulings(store: Store): Promise<Ruling[]> {
  const inForce = store.selectFrom("identity_decisions").where("undoneAt", "is", null);
  const rows = await inForce.select("ruling").orderBy("id").execute();
  return rows.map(({ ruling }) => JSON.parse(ruling) as Ruling);
}

/** The revision of the latest decision or undo. */
export async function decisionsRevision(store: Store): Promise<number> {
  const row = await store
    .selectFrom("identity_decisions")
    .select(({ fn }) => fn.max<number | null>("revision").as("latest"))
    .executeTakeFirstOrThrow();
  return row.latest ?? 0;
}
