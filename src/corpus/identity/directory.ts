import { ScholarmatchError } from "../../errors.js";
import { isErased } from "../../policy/wishes.js";
import { readDeclarations } from "../../store/identity/declarations.js";
import { readDoubtfulPairs, readEntityRecord, readEntityRecords } from "../../store/identity/entities.js";
import type { Store } from "../../store/store.js";
import { readWork, type WorkWith } from "../../store/works.js";
import type { Catalogue } from "../catalogue.js";
import { idsNamed } from "../lookups.js";
import { declarationsIn } from "./declarations.js";
import { publicId, type CountedEntity, type Entity, type EntityKind, type EntityRecord } from "./entity.js";
import { ROLES } from "./facts.js";
import { plainWords } from "./spelling.js";

const WORK_FIELDS = ["id", "doi", "url", "urls", "title", "year", "department", "venue", ...ROLES] as const;

/** A work that names a person or venue, and how it spells them. */
export interface Appearance {
  work: WorkWith<(typeof WORK_FIELDS)[number]>;
  spellings: string[];
}

/**
 * The people and venues with a key that ends in the text, or a spelling in which each of its words begins one.
 * A server passes its catalogue, which spares a reading of them all.
 */
export async function searchEntities(
  store: Store,
  text: string,
  limit: number,
  { kind, catalogue }: { kind?: EntityKind; catalogue?: Catalogue } = {},
): Promise<EntityRecord[]> {
  const wanted = plainWords(text);
  if (wanted.length === 0)
    throw new ScholarmatchError("Give part of a name, an ORCID or an ISSN to search for.");
  const key = text.trim().replace(/^https?:\/\//, "");
  const hasKey = ({ identifiers }: Entity): boolean =>
    identifiers?.some((each) => each === key || each.endsWith(`/${key}`)) === true;
  const fits = (spelling: string): boolean => {
    const words = plainWords(spelling);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  };
  const isPresent = await presenceTest(store);
  const isFound = (record: EntityRecord): boolean =>
    record.kind === (kind ?? record.kind) &&
    isPresent(record) &&
    ([record.name, ...record.aliases].some(fits) || hasKey(record));
  const busiestFirst = (a: CountedEntity, b: CountedEntity): number => b.workCount - a.workCount;
  if (!catalogue) return (await readEntityRecords(store, isFound)).sort(busiestFirst).slice(0, limit);

  const named = idsNamed(catalogue, wanted).map((id) => catalogue.entities.get(id)!);
  const likely = named.concat(catalogue.entities.values().filter(hasKey));
  const found = new Map<number, EntityRecord>();
  for (const { id } of likely.filter((each) => each.kind === (kind ?? each.kind)).sort(busiestFirst)) {
    const record = await readEntityRecord(store, id);
    if (record && isFound(record) && found.set(id, record).size === limit) break;
  }
  return [...found.values()];
}

/** Tells those whom a work names, or who are declared, from those whose ids are only remembered. */
export async function presenceTest(store: Store): Promise<(record: EntityRecord) => boolean> {
  const declared = await readDeclarations(store);
  return (record) =>
    record.mergedInto === undefined &&
    (record.workCount > 0 || declarationsIn(record).some((id) => declared.has(id)));
}

/** The person or venue that an id such as "p12" stands for today. */
export async function findEntity(
  store: Store,
  id: string,
  { evenWithoutWorks = false } = {},
): Promise<EntityRecord> {
  const number = /^[pv]\d{1,9}$/.test(id) ? Number(id.slice(1)) : 0;
  const record = await readEntityRecord(store, number);
  if (!record || publicId(record) !== id || isErased(record)) {
    throw new ScholarmatchError(`No person or venue has the id ${id}; "people search NAME" shows the ids.`);
  }
  if (record.mergedInto !== undefined)
    return findEntity(store, publicId({ ...record, id: record.mergedInto }), { evenWithoutWorks });
  if (!evenWithoutWorks && record.workCount === 0 && declarationsIn(record).length === 0)
    throw new ScholarmatchError(`No work names ${record.name} (${id}) any more.`);
  return record;
}

export async function appearancesOf(store: Store, entity: EntityRecord): Promise<Appearance[]> {
  const appearances: Appearance[] = [];
  for (const key of entity.works) {
    const work = await readWork(store, key, WORK_FIELDS);
    if (!work) continue;
    const named = new Set(entity.kind === "venue" ? [work.venue] : ROLES.flatMap((role) => work[role] ?? []));
    appearances.push({ work, spellings: entity.aliases.filter((alias) => named.has(alias)) });
  }
  return appearances;
}

/** The pairs that may be one, most consequential first. */
export async function reviewQueue(
  store: Store,
  limit: number,
): Promise<{ pair: [EntityRecord, EntityRecord]; reason: string }[]> {
  const read = async (id: number): Promise<EntityRecord> => (await readEntityRecord(store, id))!;
  const queue = [];
  for (const { first, second, reason } of await readDoubtfulPairs(store, limit)) {
    queue.push({ pair: await Promise.all([read(first), read(second)]), reason });
  }
  return queue;
}
