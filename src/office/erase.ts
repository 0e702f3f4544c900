import { distinct, keyedBy } from "../common/collections.js";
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
  deleteRecordsOf,
  markRosterTopicsChanged,
  readOfficeRecords,
  saveOptOuts,
  type OfficeRecords,
} from "../store/office.js";
import { change, type Store } from "../store/store.js";
import { readWorksByKey, saveWorks } from "../store/works.js";
import { tracesOf } from "./dossier.js";
import { peopleIn, removeLineage } from "./edits.js";
import { Erasures } from "./erasures.js";

/**
 * Takes a person out of the store, whole or not at all, and keeps them out. Their works stay, without the name.
 * Gives the ids of the namesakes who may be the same person, and are withheld but not erased.
 */
export async function eraseFromStore(store: Store, person: EntityRecord): Promise<number[]> {
  const { office, decisions, names, formerSelves } = await tracesOf(store, person);
  const selves = [person, ...formerSelves];
  const namesakes = await namesakesOf(store, person, names);
  const stillWithheld = await withheldWith(store, office, namesakes);

  await change(store, async (transaction) => {
    await eraseFromWorks(transaction, { ...person, aliases: names }, namesakes);
    await saveOptOuts(transaction, stillWithheld, "request");
    await deleteOfficeRecords(transaction, office);
    await removeDeclarations(transaction, distinct(selves.flatMap(declarationsIn)));
    await forgetPeople(transaction, idsOf(selves), idsOf(decisions));
    await redactChanges(transaction, names);
    await deleteEndedJobs(transaction, [...names, ...selves.map(publicId)]);
  });
  await settleIdentity(store);
  return stillWithheld;
}

async function namesakesOf(store: Store, person: EntityRecord, names: string[]): Promise<EntityRecord[]> {
  const isPresent = await presenceTest(store);
  const forms = new Set(formsOf(names));
  const isNamesake = (other: EntityRecord): boolean =>
    other.id !== person.id && isPresent(other) && formsOf(other.aliases).some((form) => forms.has(form));
  return readEntityRecords(store, isNamesake, "person");
}

/** Those who turned up under the name after an opt-out may be the same person, and must not surface with it gone. */
async function withheldWith(
  store: Store,
  office: OfficeRecords,
  namesakes: EntityRecord[],
): Promise<number[]> {
  const wishes = [...office.optOuts, ...office.hiddenNames];
  const later = idsOf(namesakes).filter((id) => wishes.some(({ lastId }) => id > lastId));
  const listed = new Set(peopleIn((await readOfficeRecords(store, later)).roster));
  return later.filter((id) => !listed.has(id));
}

/** Once the erasure is on file, the works lose the name as any that a harvest brings would. */
async function eraseFromWorks(store: Store, person: EntityRecord, namesakes: EntityRecord[]): Promise<void> {
  const works = await readWorksByKey(store, person.works, [...WORK_FIELD_NAMES, "source"]);
  const shared = new Set(namesakes.flatMap(({ aliases }) => formsOf(aliases)));
  await addErasures(
    store,
    Erasures.digestsOf(person, idsOf(works), (form) => shared.has(form)),
  );
  for (const [source, own] of keyedBy(works, ({ source }) => source)) {
    await saveWorks(store, source, await prepareChanges(store, source, own));
  }
}

async function deleteOfficeRecords(store: Store, office: OfficeRecords): Promise<void> {
  await deleteRecordsOf(store, "roster", peopleIn(office.roster));
  await deleteRecordsOf(store, "opt_outs", peopleIn(office.optOuts));
  await deleteRecordsOf(store, "hidden_names", peopleIn(office.hiddenNames));
  await removeLineage(store, office.lineage);
  await markRosterTopicsChanged(store);
}

function formsOf(spellings: string[]): string[] {
  return spellings.map((spelling) => parseName(spelling).form);
}

function idsOf<Id>(records: { id: Id }[]): Id[] {
  return records.map(({ id }) => id);
}
