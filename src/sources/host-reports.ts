// What a host tells the plugin directly, without waiting for a harvest.
import type { Work } from "../corpus/work.js";
import { ScholarmatchError } from "../errors.js";
import type { Gate } from "../policy/gate.js";
import type { Store } from "../store/store.js";
import { reinstate, withdraw } from "../store/withdrawals.js";
import { FILES, saveWorks } from "../store/works.js";
import { cleanWork } from "./clean/work.js";
import { RowProblem } from "./files/entry.js";
import { readWork } from "./files/work-format.js";
import { prepareChanges } from "./prepare.js";

/** Stores a work as an import would. Says whether that changed anything. */
export async function reportPublished(store: Store, given: unknown): Promise<boolean> {
  const work = cleanWork(checked(given));
  const changed = await prepareChanges(store, FILES, [work], { added: 0, updated: 0, unchanged: 0 });
  await reinstate(store, work.id);
  await saveWorks(store, FILES, changed);
  return changed.length > 0;
}

/** Deletes the work that an identifier names, with its copies from other sources. Says whether there was one. */
export async function reportWithdrawn(
  store: Store,
  { catalogue, copies }: Gate,
  identifier: string,
): Promise<boolean> {
  const named = new Set(catalogue.find(identifier).map(({ key }) => copies.standingKey(key)));
  if (named.size === 0) return false;
  await withdraw(
    store,
    [...catalogue.works.values()].filter(({ key }) => named.has(copies.standingKey(key))),
  );
  return true;
}

function checked(given: unknown): Work {
  try {
    return readWork(given, (field) => {
      throw new RowProblem(`the work format has no field "${field}"`);
    });
  } catch (error) {
    if (error instanceof RowProblem)
      throw new ScholarmatchError(`The work was not taken, because ${error.message}.`);
    throw error;
  }
}
