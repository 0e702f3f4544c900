import type { Store } from "../store.js";

export interface DailyCount {
  day: string;
  task: string;
  /** Answers that held at least one suggestion. */
  shown: number;
  followed: number;
}

declare module "../store.js" {
  interface Tables {
    daily_counts: DailyCount;
  }
}

export async function addToDailyCount(store: Store, more: DailyCount): Promise<void> {
  await store
    .insertInto("daily_counts")
    .values(more)
    .onConflict((conflict) =>
      conflict.columns(["day", "task"]).doUpdateSet((row) => ({
        shown: row("daily_counts.shown", "+", more.shown),
        followed: row("daily_counts.followed", "+", more.followed),
      })),
    )
    .execute();
}

export function readDailyCounts(store: Store, since: string): Promise<DailyCount[]> {
  return store
    .selectFrom("daily_counts")
    .selectAll()
    .where("day", ">=", since)
    .orderBy("day")
    .orderBy("task")
    .execute();
}
