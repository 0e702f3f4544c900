import type { Compilable, CompiledQuery } from "kysely";
import { batchesOf, isShared, type Store, type Tables } from "./store.js";

type Insert<Table extends keyof Tables> = (store: Store, rows: Tables[Table][]) => Compilable;

/**
 * Gives a function that inserts rows, each a list of values in the order of `columns`. Building a statement for
 * many rows takes longer than running it, so it is built once, from blank rows, and kept while it fits.
 * `insert` may have no parameters but the rows.
 */
export function bulkInsert<Table extends keyof Tables>(
  columns: readonly (keyof Tables[Table])[],
  insert: Insert<Table>,
): (store: Store, rows: unknown[][]) => Promise<void> {
  const blank = Object.fromEntries(columns.map((column) => [column, null])) as unknown as Tables[Table];
  let latest: { rows: number; shared: boolean; query: CompiledQuery } | undefined;
  return async (store, rows) => {
    const shared = isShared(store);
    for (const batch of batchesOf(rows)) {
      if (latest?.rows !== batch.length || latest.shared !== shared) {
        latest = {
          rows: batch.length,
          shared,
          query: insert(
            store,
            batch.map(() => blank),
          ).compile(),
        };
      }
      await store.executeQuery({ ...latest.query, parameters: ([] as unknown[]).concat(...batch) });
    }
  };
}
