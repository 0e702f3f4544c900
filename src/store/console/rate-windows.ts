import type { Store } from "../store.js";

export interface RateWindow {
  hits: number;
  endsAt: number;
}

declare module "../store.js" {
  interface Tables {
    rate_windows: RateWindow & { key: string };
  }
}

/** Adds one to a count that all processes share, and that starts again when its window has passed. */
export async function countHit(store: Store, key: string, windowMs: number): Promise<RateWindow> {
  const now = Date.now();
  const window = await store
    .insertInto("rate_windows")
    .values({ key, hits: 1, endsAt: now + windowMs })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet((row) => {
        const whileOpen = row.case().when("rate_windows.endsAt", ">", now);
        return {
          hits: whileOpen
            .then(row("rate_windows.hits", "+", 1))
            .else(1)
            .end(),
          endsAt: whileOpen.then(row.ref("rate_windows.endsAt")).else(row.ref("excluded.endsAt")).end(),
        };
      }),
    )
    .returning(["hits", "endsAt"])
    .executeTakeFirstOrThrow();
  if (window.hits === 1) await store.deleteFrom("rate_windows").where("endsAt", "<=", now).execute();
  return window;
}

export async function refundHit(store: Store, key: string): Promise<void> {
  await store
    .updateTable("rate_windows")
    .set((row) => ({ hits: row("hits", "-", 1) }))
    .where("key", "=", key)
    .execute();
}

export async function forgetHits(store: Store, keyPrefix: string): Promise<void> {
  await store
    .deleteFrom("rate_windows")
    .where((row) => row(row.fn("substr", ["key", row.lit(1), row.lit(keyPrefix.length)]), "=", keyPrefix))
    .execute();
}
