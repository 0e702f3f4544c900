import type { Store } from "../store.js";

export interface Timetable {
  name: string;
  cron: string;
  /** When it last came due, or else when `cron` was set. */
  since: string;
}

declare module "../store.js" {
  interface Tables {
    timetables: Timetable;
  }
}

export function readTimetable(store: Store, name: string): Promise<Timetable | undefined> {
  return store.selectFrom("timetables").selectAll().where("name", "=", name).executeTakeFirst();
}

export async function saveTimetable(store: Store, timetable: Timetable): Promise<void> {
  await store
    .insertInto("timetables")
    .values(timetable)
    .onConflict((conflict) => conflict.column("name").doUpdateSet(timetable))
    .execute();
}

/** Moves a timetable on and does what was due, both or neither, unless another process just has. */
export function advanceTimetable(
  store: Store,
  { name, since }: Timetable,
  now: Date,
  act: (transaction: Store) => Promise<void>,
): Promise<void> {
  return store.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable("timetables")
      .set({ since: now.toISOString() })
      .where("name", "=", name)
      .where("since", "=", since)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await act(transaction);
  });
}
