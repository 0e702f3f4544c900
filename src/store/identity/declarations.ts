import type { Declaration } from "../../corpus/identity/declarations.js";
import { advanceCounter, batchesOf, change, setCounter, type Store } from "../store.js";
import { lastEntityId } from "./entities.js";
import { entityRowOf } from "./rows.js";

declare module "../store.js" {
  interface Tables {
    /** `facts` is a `Declaration`, as JSON. */
    declarations: { id: number; facts: string };
  }
}

/** Gives each its id at once, with the record that settling identity would write if no work named it. */
export async function addDeclarations(store: Store, declarations: Declaration[]): Promise<number[]> {
  if (declarations.length === 0) return [];
  return changeDeclarations(store, async (transaction, revision) => {
    const lastId = await lastEntityId(transaction);
    const numbered = declarations.map((declaration, at) => ({ id: lastId + at + 1, declaration }));
    for (const batch of batchesOf(numbered)) {
      const records = batch.map(({ id, declaration: { kind, name, identifiers = [] } }) => ({
        revision,
        ...entityRowOf({ id, kind, name, aliases: [name], identifiers, works: [-id], workCount: 0 }),
      }));
      const rows = batch.map(({ id, declaration }) => ({ id, facts: JSON.stringify(declaration) }));
      await transaction.insertInto("entities").values(records).execute();
      await transaction.insertInto("declarations").values(rows).execute();
    }
    return numbered.map(({ id }) => id);
  });
}

export async function removeDeclarations(store: Store, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await changeDeclarations(store, async (transaction) => {
    for (const batch of batchesOf(ids))
      await transaction.deleteFrom("declarations").where("id", "in", batch).execute();
  });
}

export async function readDeclarations(store: Store): Promise<Map<number, Declaration>> {
  const rows = await store.selectFrom("declarations").selectAll().orderBy("id").execute();
  return new Map(rows.map(({ id, facts }) => [id, JSON.parse(facts) as Declaration]));
}

/** Overtakes any run that is settling identity, which would hand out the same ids, and calls for another. */
function changeDeclarations<T>(
  store: Store,
  write: (store: Store, revision: number) => Promise<T>,
): Promise<T> {
  return change(store, async (transaction, revision) => {
    await advanceCounter(transaction, "identityVersion", 1);
    await setCounter(transaction, "declarations", revision);
    return write(transaction, revision);
  });
}
