import type { Store } from "../store.js";

/** Something that the admin should hear of. */
export interface Alert {
  topic: string;
  message: string;
  raisedAt: string;
}

declare module "../store.js" {
  interface Tables {
    /** `mailAfter` is null once it has been sent. */
    alerts: Alert & { mailAfter: string | null };
  }
}

/** A topic has one alert. Raising it again brings the message up to date, and sends no second e-mail. */
export async function raiseAlert(store: Store, topic: string, message: string): Promise<void> {
  const raisedAt = new Date().toISOString();
  await store
    .insertInto("alerts")
    .values({ topic, message, raisedAt, mailAfter: raisedAt })
    .onConflict((conflict) => conflict.column("topic").doUpdateSet({ message }))
    .execute();
}

export async function clearAlert(store: Store, topic: string): Promise<void> {
  await store.deleteFrom("alerts").where("topic", "=", topic).execute();
}

/** Newest first. */
export function listAlerts(store: Store): Promise<Alert[]> {
  return store
    .selectFrom("alerts")
    .select(["topic", "message", "raisedAt"])
    .orderBy("raisedAt", "desc")
    .execute();
}

/** The alerts that wait to be sent. No other process is given them before `until`. */
export async function claimUnsentAlerts(store: Store, now: Date, until: Date): Promise<Alert[]> {
  const due = ["mailAfter", "<=", now.toISOString()] as const;
  const waiting = store.selectFrom("alerts").select("topic");
  if (!(await waiting.where(...due).executeTakeFirst())) return [];
  return store
    .updateTable("alerts")
    .set({ mailAfter: until.toISOString() })
    .where(...due)
    .returning(["topic", "message", "raisedAt"])
    .execute();
}

export async function markAlertSent(store: Store, topic: string): Promise<void> {
  await store.updateTable("alerts").set({ mailAfter: null }).where("topic", "=", topic).execute();
}
