import type { Compilable, CompiledQuery } from "kysely";
import { batchesOf, isShared, type Store, type Tables } from "./store.js";

type Insert<Table extends keyof Tables> = (store: Store, rows: Tables[Table][]) => Compilable;

/** SQLite keeps the undo log of a longer statement in a file, while PostgreSQL wants few round trips. */
const ROWS_AT_ONCE = { sqlite: 50, postgres: 500 };
const KEPT_STATEMENTS = 8;

/**
 * Gives a function that inserts rows, each a list of values in the order of `columns`. Building a statement for
 * many rows takes longer than running it, so it is built once for each number of rows, from blank ones.
 * `insert` may have no parameters but the rows.
 */
export function bulkInsert<Table extends keyof Tables>(
  columns: readonly (keyof Tables[Table])[],
  insert: Insert<Table>,
): (store: Store, rows: unknown[][]) => Promise<void> {
  const blank = Object.fromEntries(columns.map((column) => [column, null])) as unknown as Tables[Table];
  const statements = new Map<string, CompiledQuery>();
  return async (store, rows) => {
    const dialect = isShared(store) ? "postgres" : "sqlite";
    for (const batch of batchesOf(rows, ROWS_AT_ONCE[dialect])) {
      const shape = `${dialect} ${batch.length}`;
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      const statement =
        statements.get(shape) ?? insert(store, Array<Tables[Table]>(batch.length).fill(blank)).compile();
      statements.set(shape, statement);
      await store.executeQuery({ ...statement, parameters: ([] as unknown[]).concat(...batch) });
    }
  };
}
