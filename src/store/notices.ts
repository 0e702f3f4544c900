import { hash } from "node:crypto";
import type { StoredWork } from "../corpus/work.js";
import { batchesOf, type Store } from "./store.js";
import { workOf } from "./work-rows.js";

declare module "./store.js" {
  interface Tables {
    notices: { source: number; digest: string; text: string };
  }
}

const PAGE_SIZE = 500;
const IDS_AT_ONCE = 5000;

type Abstracts = Pick<StoredWork, "key" | "id" | "title" | "abstract" | "translations">;

/** The passages that a source repeats in place of, or beside, its abstracts. */
export async function readNotices(store: Store, source: number): Promise<Set<string>> {
  const rows = await store.selectFrom("notices").select("text").where("source", "=", source).execute();
  return new Set(rows.map((row) => row.text));
}

export async function addNotices(store: Store, source: number, texts: string[]): Promise<void> {
  for (const batch of batchesOf(texts)) {
    await store
      .insertInto("notices")
      .values(batch.map((text) => ({ source, digest: hash("sha1", text, "base64url"), text })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** The titles and abstracts of a source's live works, a page at a time. */
export async function* readAbstracts(store: Store, source: number): AsyncGenerator<Abstracts[]> {
  const live = store
    .selectFrom("works")
    .select(["key", "id", "title", "abstract", "translations"])
    .where("source", "=", source)
    .where("digest", "is not", null)
    .orderBy("id")
    .limit(PAGE_SIZE);
  for await (const rows of pagesById((afterId) => live.where("id", ">", afterId).execute()))
    yield rows.map(workOf) as Abstracts[];
}

/** Those of all a source's works, live or deleted, a page at a time. The index alone holds them. */
export async function* readIds(
  store: Store,
  source: number,
): AsyncGenerator<Pick<StoredWork, "key" | "id">[]> {
  const ids = store.selectFrom("works").select(["key", "id"]).where("source", "=", source).orderBy("id");
  yield* pagesById((afterId) => ids.where("id", ">", afterId).limit(IDS_AT_ONCE).execute());
}

async function* pagesById<Row extends { id: string }>(
  readAfter: (id: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await readAfter(""); rows.length > 0; rows = await readAfter(rows.at(-1)!.id)) yield rows;
}
