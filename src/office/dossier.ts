import { distinct } from "../common/collections.js";
import { declarationsIn } from "../corpus/identity/declarations.js";
import { publicId, spellingsOf, type EntityRecord } from "../corpus/identity/entity.js";
import { ROLES } from "../corpus/identity/facts.js";
import { withoutTex } from "../corpus/identity/people/tex.js";
import type { Ruling } from "../corpus/identity/rulings.js";
import { WORK_FIELD_NAMES } from "../corpus/work.js";
import { inWorkFormat } from "../sources/files/works/format.js";
import { changesMentioning } from "../store/console/change-log.js";
import { readDecisionsInFull, type Decision } from "../store/identity/decisions.js";
import { readDeclarations } from "../store/identity/declarations.js";
import { readDoubts, readEntityRecord, readMergedInto } from "../store/identity/entities.js";
import type { LineageLink, OfficeRecords } from "../store/office.js";
import type { Store } from "../store/store.js";
import { readWorksByKey } from "../store/works.js";
import { recordsAbout } from "./edits.js";

/** Where a person appears in the store, besides their works. */
export interface Traces {
  /** The records of the ids that were merged into theirs. */
  formerSelves: EntityRecord[];
  office: OfficeRecords;
  decisions: Decision[];
  /** Every way in which they have been written. */
  names: string[];
}

export async function tracesOf(store: Store, person: EntityRecord): Promise<Traces> {
  const formerSelves = await readMergedInto(store, person.id);
  const selves = [person, ...formerSelves];
  const office = await recordsAbout(store, person.id);
  const ownWorks = new Set(person.works);
  const isAbout = (ruling: Ruling): boolean =>
    ruling.type === "name"
      ? selves.some(({ id }) => id === ruling.entity)
      : ruling.anchors.some(
          ({ spellings, works }) =>
            spellings.some((spelling) => person.aliases.includes(spelling)) &&
            works.some((key) => ownWorks.has(key)),
        );
  const decisions = (await readDecisionsInFull(store)).filter(
    ({ ruling, decision: { summary } }) =>
      isAbout(ruling) || selves.some((self) => summary.includes(`(${publicId(self)})`)),
  );
  const names = distinct([
    ...selves.flatMap(spellingsOf),
    // Any spelling may once have been the name that was shown.
    ...selves.flatMap(({ aliases }) => aliases.map(withoutTex)),
    ...office.roster.map(({ name }) => name),
    ...office.hiddenNames.map(({ spelling }) => spelling),
    ...decisions.map(({ ruling }) => (ruling.type === "name" ? ruling.name : undefined)),
  ]);
  return { formerSelves, office, names, decisions: decisions.map(({ decision }) => decision) };
}

/** All that is held about one person, as the text of a JSON file. */
export async function dossierOf(store: Store, person: EntityRecord): Promise<string> {
  const { formerSelves, office, decisions, names } = await tracesOf(store, person);
  const declarations = await readDeclarations(store);
  const works = (await readWorksByKey(store, person.works, WORK_FIELD_NAMES)).map((work) => ({
    namedAmong: ROLES.filter((role) => work[role]?.some((name) => person.aliases.includes(name))),
    ...inWorkFormat(work),
  }));
  const dossier = {
    exportedAt: new Date().toISOString(),
    id: publicId(person),
    formerIds: formerSelves.map(publicId),
    name: person.name,
    spellings: person.aliases,
    hiddenSpellings: office.hiddenNames.map(({ spelling }) => spelling),
    identifiers: person.identifiers,
    addedByTheOffice: declarationsIn(person).flatMap((id) => declarations.get(id) ?? []),
    roster: office.roster.map((entry) => ({ ...entry, person: undefined })),
    optedOutAt: office.optOuts[0]?.madeAt ?? null,
    works,
    importedLineage: await namedLinks(store, office.lineage),
    decisions,
    mayBeTheSameAs: await doubtsAbout(store, person),
    changeLog: await changesMentioning(store, [...names, ...[person, ...formerSelves].map(publicId)]),
  };
  return JSON.stringify(dossier, undefined, 2);
}

/** The ids of those who await review as perhaps the same person. A request may be meant for them too. */
export async function doubtsAbout(store: Store, { id }: EntityRecord): Promise<string[]> {
  return ((await readDoubts(store, id)).get(id) ?? []).map((other) =>
    publicId({ kind: "person", id: other }),
  );
}

/** The links with the names of the people at their ends. */
export async function namedLinks(
  store: Store,
  links: LineageLink[],
): Promise<(LineageLink & { studentName?: string; advisorName?: string })[]> {
  const nameOf = async (id: number): Promise<string | undefined> => (await readEntityRecord(store, id))?.name;
  const named = [];
  for (const link of links)
    named.push({ ...link, studentName: await nameOf(link.student), advisorName: await nameOf(link.advisor) });
  return named;
}
