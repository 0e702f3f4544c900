import { distinct } from "../../common/collections.js";
import { ScholarmatchError } from "../../common/errors.js";
import { count } from "../../common/words.js";
import { addDecision, markUndone, readDecisions, type Decision } from "../../store/identity/decisions.js";
import { readDeclarations } from "../../store/identity/declarations.js";
import type { Store } from "../../store/store.js";
import { canonicalIdentifier, identifiersOf } from "../identifiers.js";
import { declarationsIn } from "./declarations.js";
import { appearancesOf, findEntity, type Appearance } from "./directory.js";
import { LONGEST_NAME, publicId, type EntityRecord } from "./entity.js";
import type { Anchor, Ruling } from "./rulings.js";
import { settleIdentity } from "./settle.js";

/** Makes several people, or several venues, one. */
export async function merge(store: Store, ids: string[]): Promise<Decision> {
  const entities = await findDifferent(store, ids);
  const ruling: Ruling = { type: "same", kind: entities[0]!.kind, anchors: entities.map(anchorOf) };
  return decide(store, ruling, `Merged ${entities.map(label).join(" and ")}`);
}

/** Records that two are not one, which takes them off the review queue and keeps them apart. */
export async function dismiss(store: Store, first: string, second: string): Promise<Decision> {
  const [a, b] = (await findDifferent(store, [first, second])) as [EntityRecord, EntityRecord];
  const ruling: Ruling = { type: "different", kind: a.kind, anchors: [anchorOf(a), anchorOf(b)] };
  return decide(store, ruling, `Kept ${label(a)} apart from ${label(b)}`);
}

/** Takes some spellings, and some works (by id, DOI, handle or URL), away to a new person or venue. */
export async function split(
  store: Store,
  id: string,
  { spellings = [], works = [] }: { spellings?: string[]; works?: string[] },
): Promise<Decision> {
  const entity = await findSettled(store, id);
  const unknown = spellings.find((spelling) => !entity.aliases.includes(spelling));
  if (unknown !== undefined) {
    throw new ScholarmatchError(
      `${label(entity)} is never spelled "${unknown}"; "people show ${id}" lists the spellings.`,
    );
  }
  const appearances = await appearancesOf(store, entity);
  const chosen = new Set(works.flatMap((work) => appearancesIn(work, appearances, entity)));
  const declarations = await readDeclarations(store);
  const all = [
    ...appearances.flatMap((appearance) =>
      appearance.spellings.map((spelling) => ({
        spelling,
        work: appearance.work.key,
        isChosen: chosen.has(appearance),
      })),
    ),
    ...declarationsIn(entity).flatMap((id) => {
      const spelling = declarations.get(id)?.name;
      return spelling ? { spelling, work: -id, isChosen: false } : [];
    }),
  ];
  const side = (leaving: boolean): Anchor => {
    const mentions = all.filter(
      ({ spelling, isChosen }) => (isChosen || spellings.includes(spelling)) === leaving,
    );
    return {
      spellings: distinct(mentions.map(({ spelling }) => spelling)),
      works: distinct(mentions.map(({ work }) => work)),
    };
  };
  const [kept, parted] = [side(false), side(true)];
  if (kept.works.length === 0 || parted.works.length === 0) {
    throw new ScholarmatchError(
      `Name some, but not all, of the spellings or works of ${label(entity)} to split off.`,
    );
  }
  const summary = `Split ${count(parted.works.length, "work")} by ${parted.spellings.join(" / ")} from ${label(entity)}`;
  return decide(store, { type: "different", kind: entity.kind, anchors: [kept, parted] }, summary);
}

/** Sets the name that is shown. The source spellings stay as they are. */
export async function rename(store: Store, id: string, newName: string): Promise<Decision> {
  const name = newName.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (name === "" || name.length > LONGEST_NAME) {
    throw new ScholarmatchError(`Give a name of 1 to ${LONGEST_NAME} characters.`);
  }
  const entity = await findSettled(store, id);
  return decide(store, { type: "name", entity: entity.id, name }, `Renamed ${label(entity)} to ${name}`);
}

/** Takes back a decision: without a number, the latest that is still in force. */
export async function undo(store: Store, number?: number): Promise<Decision> {
  const inForce = (await readDecisions(store)).filter(({ undoneAt }) => undoneAt === null);
  const decision = inForce.findLast(({ id }) => number === undefined || id === number);
  if (!decision) {
    const which = number === undefined ? "No decision is" : `Decision ${number} is not`;
    throw new ScholarmatchError(`${which} in force; "people history" lists the decisions.`);
  }
  await markUndone(store, decision.id);
  await settleIdentity(store);
  return decision;
}

async function decide(store: Store, ruling: Ruling, summary: string): Promise<Decision> {
  const decision = await addDecision(store, ruling, summary);
  await settleIdentity(store);
  return decision;
}

/** A decision must not rest on what an interrupted run left behind. */
async function findSettled(store: Store, id: string): Promise<EntityRecord> {
  await settleIdentity(store);
  return findEntity(store, id);
}

async function findDifferent(store: Store, ids: string[]): Promise<EntityRecord[]> {
  const entities = new Map<number, EntityRecord>();
  for (const id of ids) {
    const entity = await findSettled(store, id);
    entities.set(entity.id, entity);
  }
  const found = [...entities.values()];
  if (found.length < 2)
    throw new ScholarmatchError(`${ids.join(" and ")} are already one; give different ids.`);
  if (found.some(({ kind }) => kind !== found[0]!.kind)) {
    throw new ScholarmatchError(
      "A person and a venue cannot be paired; give ids that begin with the same letter.",
    );
  }
  return found;
}

function appearancesIn(identifier: string, appearances: Appearance[], entity: EntityRecord): Appearance[] {
  const canonical = canonicalIdentifier(identifier);
  const found = appearances.filter(({ work }) => identifiersOf(work).includes(canonical));
  if (found.length > 0) return found;
  throw new ScholarmatchError(
    `${label(entity)} has no work ${identifier}; "people show ${publicId(entity)}" lists the works.`,
  );
}

function anchorOf({ aliases, works }: EntityRecord): Anchor {
  return { spellings: aliases, works };
}

function label(entity: EntityRecord): string {
  return `${entity.name} (${publicId(entity)})`;
}
