import { setImmediate } from "node:timers/promises";
import { sql, type SelectQueryBuilder } from "kysely";
import { batchesOf, type Tables } from "./store.js";

const PAGE_SIZE = 2000;

type Stamped = "works" | "links" | "entities";

/**
 * The rows written after a revision, or all of them if it is negative. Between pages a server goes on answering.
 * `rows` has no condition of its own, so that the index of revisions alone can say which they are.
 */
export async function* pagesChanged<Name extends Stamped, Row>(
  rows: SelectQueryBuilder<Tables, Name, Row>,
  id: keyof Row & string,
  afterRevision: number,
): AsyncGenerator<Row[]> {
  const number = sql.ref<number>(id);
  if (afterRevision >= 0) {
    const changed = rows.clearSelect().select(number.as("id")).where(sql.ref("revision"), ">", afterRevision);
    const ids = ((await changed.execute()) as { id: number }[]).map((row) => row.id);
    for (const batch of batchesOf(ids, PAGE_SIZE)) {
      yield await rows.where(number, "in", batch).execute();
      await setImmediate();
    }
    return;
  }
  const ordered = rows.orderBy(number).limit(PAGE_SIZE);
  let page = await ordered.execute();
  while (page.length > 0) {
    yield page;
    await setImmediate();
    page = await ordered.where(number, ">", page.at(-1)![id] as number).execute();
  }
}
