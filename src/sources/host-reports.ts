// What a host tells the plugin directly, without waiting for a harvest.
import { ScholarmatchError } from "../common/errors.js";
import { WORK_FIELD_NAMES, type Work } from "../corpus/work.js";
import type { Gate } from "../policy/gate.js";
import { forgetReports, saveReport } from "../store/host-reports.js";
import { change, type Store } from "../store/store.js";
import { deleteWorks, FILES, readWork, saveWorks } from "../store/works.js";
import { cleanWork } from "./clean/work.js";
import { RowProblem } from "./files/entry.js";
import { checkWork } from "./files/works/format.js";
import { prepareChanges } from "./prepare.js";

/** Amends the harvested record with the work's id or, without one, stores the work. Says whether anything changed. */
export async function reportPublished(store: Store, { catalogue }: Gate, given: unknown): Promise<boolean> {
  const work = checked(given);
  const harvested = catalogue.find(work.id).find(({ id, source }) => id === work.id && source !== FILES);
  const record = harvested && (await readWork(store, harvested.key, WORK_FIELD_NAMES));
  const source = record ? harvested.source : FILES;
  // A new access status makes the old end of an embargo meaningless.
  const amended = { ...record, ...(work.access && { embargoUntil: undefined }), ...work };
  const changed = await prepareChanges(store, source, [cleanWork(amended)]);
  await change(store, async (transaction) => {
    await saveWorks(transaction, source, changed);
    await (record ? forgetReports(transaction, [work.id]) : saveReport(transaction, work.id, "provisional"));
  });
  return changed.length > 0;
}

/** Deletes the work that an identifier names, with its copies from other sources. Says whether there was one. */
export async function reportWithdrawn(
  store: Store,
  { catalogue, copies }: Gate,
  identifier: string,
): Promise<boolean> {
  const named = new Set(catalogue.find(identifier).map(({ key }) => copies.standingKey(key)));
  const records = catalogue.works.values().filter(({ key }) => named.has(copies.standingKey(key)));
  await change(store, async (transaction) => {
    for (const { source, id } of records) await deleteWorks(transaction, source, [id]);
    const ids = records.length > 0 ? records.map(({ id }) => id) : [identifier];
    for (const id of ids) await saveReport(transaction, id, "withdrawn");
  });
  return records.length > 0;
}

function checked(given: unknown): Work {
  try {
    return checkWork(given, (field) => {
      throw new RowProblem(`the work format has no field "${field}"`);
    });
  } catch (error) {
    if (error instanceof RowProblem)
      throw new ScholarmatchError(`The work was not taken, because ${error.message}.`);
    throw error;
  }
}
