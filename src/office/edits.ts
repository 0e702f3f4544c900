import { isDeepStrictEqual } from "node:util";
import { keyedBy } from "../common/collections.js";
import { ScholarmatchError } from "../common/errors.js";
import { findEntity } from "../corpus/identity/directory.js";
import type { EntityRecord } from "../corpus/identity/entity.js";
import { parseName } from "../corpus/identity/people/name.js";
import { enqueue } from "../jobs/jobs.js";
import type { Tally } from "../sources/prepare.js";
import { removeDeclarations } from "../store/identity/declarations.js";
import { hasLinks, readMergedInto, readMerges } from "../store/identity/entities.js";
import {
  deleteLineage,
  deleteRecordsOf,
  markRosterTopicsChanged,
  readOfficeRecords,
  rosterTopicsVersion,
  saveHiddenNames,
  saveOptOuts,
  saveRosterEntries,
  type LineageLink,
  type OfficeRecords,
} from "../store/office.js";
import { change, type Store } from "../store/store.js";
import { mayBeOffered, type RosterEntry } from "./roster.js";

/**
 * The office's records, with the person whom each id in them stands for today. With `about`, they need only include
 * the records of those people, under any of their ids.
 */
export async function currentRecords(
  store: Store,
  about?: number[],
): Promise<OfficeRecords & { now: (id: number) => number }> {
  const merges = await readMerges(store);
  const now = (id: number): number => merges.get(id) ?? id;
  const people = new Set(about?.map(now));
  const ids = about && [...people, ...[...merges.keys()].filter((id) => people.has(now(id)))];
  return { ...(await readOfficeRecords(store, ids)), now };
}

/** Those of the office's records that are about one person. */
export async function recordsAbout(store: Store, person: number): Promise<OfficeRecords> {
  const { roster, optOuts, hiddenNames, lineage, now } = await currentRecords(store, [person]);
  const isTheirs = (record: { person: number }): boolean => now(record.person) === person;
  return {
    roster: roster.filter(isTheirs),
    optOuts: optOuts.filter(isTheirs),
    hiddenNames: hiddenNames.filter(isTheirs),
    lineage: lineage.filter(({ student, advisor }) => [student, advisor].map(now).includes(person)),
  };
}

export async function findPerson(store: Store, id: string): Promise<EntityRecord> {
  const entity = await findEntity(store, id, { evenWithoutWorks: true });
  if (entity.kind !== "person")
    throw new ScholarmatchError(`${id} is a venue; give a person's id, such as p12.`);
  return entity;
}

/** Adds or updates entries. A field that an entry does not mention keeps its value. Call it within a change. */
export async function updateRoster(store: Store, given: RosterEntry[]): Promise<Tally> {
  const { roster, optOuts, now } = await currentRecords(store, peopleIn(given));
  const listed = keyedBy(roster, ({ person }) => now(person));
  const changes = given.flatMap((entry) => {
    const earlier = listed.get(entry.person) ?? [];
    const after = amended(earlier[0], entry);
    return earlier.length === 1 && isDeepStrictEqual(earlier[0], after) ? [] : { earlier, after };
  });
  const saved = changes.map(({ after }) => after);
  await deleteRecordsOf(store, "roster", peopleIn(changes.flatMap(({ earlier }) => earlier)));
  await saveRosterEntries(store, saved);

  const isOptedOut = new Map(saved.map(({ person, status }) => [now(person), status === "opted-out"]));
  const lifted = optOuts.filter(
    ({ person, origin }) => origin === "roster" && isOptedOut.get(now(person)) === false,
  );
  await deleteRecordsOf(store, "opt_outs", peopleIn(lifted));
  await saveOptOuts(store, peopleIn(saved.filter(({ status }) => status === "opted-out")), "roster");

  if (changes.some(({ earlier: [before], after }) => topicsOf(before) !== topicsOf(after)))
    await markRosterTopicsChanged(store);
  const added = changes.filter(({ earlier }) => earlier.length === 0).length;
  return { added, updated: changes.length - added, unchanged: given.length - changes.length };
}

/** Makes one change to the roster, and then queues a training if it brought new people or interests. */
export async function changeRoster<T>(store: Store, edit: (transaction: Store) => Promise<T>): Promise<T> {
  const version = await rosterTopicsVersion(store);
  const result = await change(store, edit);
  if (version !== (await rosterTopicsVersion(store)) && (await hasLinks(store)))
    await enqueue(store, "train", {});
  return result;
}

/** An opt-out stays. */
export function removeFromRoster(store: Store, person: number): Promise<void> {
  return changeRoster(store, async (transaction) => {
    const { roster } = await recordsAbout(transaction, person);
    await deleteRecordsOf(transaction, "roster", peopleIn(roster));
    if (roster.some((entry) => topicsOf(entry))) await markRosterTopicsChanged(transaction);
    await withdrawUnused(transaction, peopleIn(roster));
  });
}

export function removeLineage(store: Store, links: LineageLink[]): Promise<void> {
  return change(store, async (transaction) => {
    await deleteLineage(transaction, links);
    await withdrawUnused(transaction, endsOf(links));
  });
}

/** It is saved for each id that was merged into theirs too, so that undoing a merge lifts nothing. */
export async function optOut(store: Store, person: number): Promise<void> {
  const merged = await readMergedInto(store, person);
  await saveOptOuts(store, [person, ...merged.map(({ id }) => id)], "request");
}

const BARE_ENTRY = ["person", "name", "status"];

/** Lifts an opt-out. A roster entry that said nothing else goes with it; any other is kept, as not taking students. */
export function optIn(store: Store, person: number): Promise<void> {
  return change(store, async (transaction) => {
    const { optOuts, roster } = await recordsAbout(transaction, person);
    await deleteRecordsOf(transaction, "opt_outs", peopleIn(optOuts));
    const stale = roster.filter(({ status }) => status === "opted-out");
    await deleteRecordsOf(transaction, "roster", peopleIn(stale));
    const kept = stale.filter((entry) => Object.keys(entry).some((fact) => !BARE_ENTRY.includes(fact)));
    await saveRosterEntries(
      transaction,
      kept.map((entry) => ({ ...entry, status: "full" })),
    );
    if (kept.length > 0) await markRosterTopicsChanged(transaction);
  });
}

/** Hides just these of a person's spellings; with none, shows them all again. */
export async function hideNames(store: Store, person: EntityRecord, spellings: string[]): Promise<void> {
  const unknown = spellings.find((spelling) => !person.aliases.includes(spelling));
  if (unknown !== undefined)
    throw new ScholarmatchError(
      `${person.name} is never spelled "${unknown}"; give a spelling as it is listed.`,
    );
  if (spellings.some((spelling) => parseName(spelling).form === parseName(person.name).form))
    throw new ScholarmatchError(
      `"${person.name}" is the name that is shown; rename the person first, then hide it.`,
    );
  await change(store, async (transaction) => {
    const { hiddenNames } = await recordsAbout(transaction, person.id);
    await deleteRecordsOf(transaction, "hidden_names", peopleIn(hiddenNames));
    await saveHiddenNames(
      transaction,
      [...new Set(spellings)].map((spelling) => ({ person: person.id, spelling })),
    );
  });
}

export function peopleIn(records: { person: number }[]): number[] {
  return records.map(({ person }) => person);
}

function endsOf(links: LineageLink[]): number[] {
  return links.flatMap(({ student, advisor }) => [student, advisor]);
}

/** It stays under the id that it was made for, so that it goes back with that id if a merge is undone. */
function amended(before: RosterEntry | undefined, given: RosterEntry): RosterEntry {
  // The dates of an old leave would outrank a new status.
  const outdated = before?.status === given.status ? {} : { leaveFrom: undefined, leaveUntil: undefined };
  const whole = { ...before, ...outdated, ...given, person: before?.person ?? given.person };
  return JSON.parse(JSON.stringify(whole)) as RosterEntry;
}

/** What a training takes from an entry. */
function topicsOf(entry: RosterEntry | undefined): string | undefined {
  return entry && mayBeOffered(entry) ? (entry.interests ?? "") : undefined;
}

/** A newcomer was declared for the office's sake, and is withdrawn when none of its records is about them. */
async function withdrawUnused(store: Store, people: number[]): Promise<void> {
  const { roster, optOuts, lineage, now } = await currentRecords(store, people);
  const used = new Set([...peopleIn(roster), ...peopleIn(optOuts), ...endsOf(lineage)].map(now));
  await removeDeclarations(
    store,
    people.filter((person) => !used.has(now(person))),
  );
}
