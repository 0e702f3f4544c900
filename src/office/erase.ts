import { distinct } from "../collections.js";
import { declarationsIn } from "../corpus/identity/declarations.js";
import { presenceTest } from "../corpus/identity/directory.js";
import { publicId, type EntityRecord } from "../corpus/identity/entity.js";
import { parseName } from "../corpus/identity/people/name.js";
import { settleIdentity } from "../corpus/identity/settle.js";
import { WORK_FIELD_NAMES } from "../corpus/work.js";
import { prepareChanges } from "../sources/prepare.js";
import { redactChanges } from "../store/console/change-log.js";
import { addErasures, deleteEndedJobs, forgetPeople } from "../store/erasures.js";
import { removeDeclarations } from "../store/identity/declarations.js";
import { readEntityRecords } from "../store/identity/entities.js";
import {
  deleteLineage,
  deleteRecordsOf,
  markRosterTopicsChanged,
  readOfficeRecords,
  saveOptOuts,
} from "../store/office.js";
import { change, type Store } from "../store/store.js";
import { readWork, saveWorks } from "../store/works.js";
import { tracesOf } from "./dossier.js";
import { peopleIn, withdrawUnused } from "./edits.js";
import { Erasures } from "./erasures.js";

/**
 * Takes a person out of the store, whole or not at all, and keeps them out. Their works stay, without the name.
 * Gives the ids of the namesakes who may be the same person, and are withheld but not erased.
 */
export async function eraseFromStore(store: Store, person: EntityRecord): Promise<number[]> {
  const { office, decisions, names, formerSelves } = await tracesOf(store, person);
  const isPresent = await presenceTest(store);
  const formsOf = (spellings: string[]): string[] => spellings.map((spelling) => parseName(spelling).form);
  const forms = new Set(formsOf(names));
  const namesakes = await readEntityRecords(
    store,
    (other) =>
      other.kind === "person" &&
      other.id !== person.id &&
      isPresent(other) &&
      formsOf(other.aliases).some((form) => forms.has(form)),
  );
  const shared = new Set(namesakes.flatMap(({ aliases }) => formsOf(aliases)));
  // Those who turned up under the name after an opt-out may be the same person, and must not surface with it gone.
  const listed = new Set(peopleIn((await readOfficeRecords(store)).roster));
  const stillWithheld = namesakes
    .map(({ id }) => id)
    .filter(
      (id) => !listed.has(id) && [...office.optOuts, ...office.hiddenNames].some(({ lastId }) => id > lastId),
    );
  const selves = [person, ...formerSelves];

  await change(store, async (transaction) => {
    const works = [];
    for (const key of person.works) {
      const work = await readWork(transaction, key, [...WORK_FIELD_NAMES, "source"]);
      if (work) works.push(work);
    }
    const workIds = works.map(({ id }) => id);
    await addErasures(
      transaction,
      Erasures.digestsOf({ ...person, aliases: names }, workIds, (form) => shared.has(form)),
    );
    for (const work of works) {
      const tally = { added: 0, updated: 0, unchanged: 0 };
      await saveWorks(
        transaction,
        work.source,
        await prepareChanges(transaction, work.source, [work], tally),
      );
    }

    await saveOptOuts(transaction, stillWithheld, "request");
    await deleteRecordsOf(transaction, "roster", peopleIn(office.roster));
    await deleteRecordsOf(transaction, "opt_outs", peopleIn(office.optOuts));
    await deleteRecordsOf(transaction, "hidden_names", peopleIn(office.hiddenNames));
    await deleteLineage(transaction, office.lineage);
    await withdrawUnused(
      transaction,
      office.lineage.flatMap(({ student, advisor }) => [student, advisor]),
    );
    await removeDeclarations(transaction, distinct(selves.flatMap(declarationsIn)));
    await markRosterTopicsChanged(transaction);

    await forgetPeople(
      transaction,
      selves.map(({ id }) => id),
      decisions.map(({ id }) => id),
    );
    await redactChanges(transaction, names);
    await deleteEndedJobs(transaction, [...names, ...selves.map(publicId)]);
  });
  await settleIdentity(store);
  return stillWithheld;
}
