import { Bundles } from "../../bundles/bundles.js";
import { ScholarmatchError } from "../../common/errors.js";
import { isErased } from "../../corpus/identity/entity.js";
import { settleIdentity } from "../../corpus/identity/settle.js";
import { eraseFromStore } from "../../office/erase.js";
import { readEntityRecord } from "../../store/identity/entities.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import { scrub } from "../../store/store.js";
import { train } from "../../training/train.js";
import type { JobContext } from "../context.js";

/** The person goes by id alone, since a job's input and summary are kept. */
export async function run(
  { store, dataFolder, settings, progress, warn }: Omit<JobContext, "signal">,
  { person }: { person: number },
): Promise<JobResult> {
  progress("Erasing");
  await settleIdentity(store);
  const survivor = (await readEntityRecord(store, person))?.mergedInto ?? person;
  const record = await readEntityRecord(store, survivor);
  if (record?.kind !== "person")
    throw new ScholarmatchError(`No person has the id p${person}; "people search NAME" shows the ids.`);
  for (const id of isErased(record) ? [] : await eraseFromStore(store, record))
    warn(`p${id} has the same name and stays withheld; erase them too if they are the same person.`);

  const bundles = new Bundles(store, dataFolder);
  if ((await bundles.history()).length > 0) {
    // The old bundles go even if this fails, as it does when nothing is left to learn from.
    await train(store, dataFolder, settings, { afresh: true, force: true }, warn, progress).catch(
      async (error: unknown) => {
        await bundles.purge();
        if (!(error instanceof ScholarmatchError)) throw error;
        warn(`No new models could be trained: ${error.message}`);
      },
    );
  }
  progress("Compacting the store");
  await scrub(store);
  return {
    summary: `Erased p${person}, and deleted every model trained before. Backups made until now still hold the person.`,
  };
}
