import { ScholarmatchError } from "../../common/errors.js";
import { readDeclarations } from "../../store/identity/declarations.js";
import { readDoubtfulPairs, readEntityRecord } from "../../store/identity/entities.js";
import type { Store } from "../../store/store.js";
import { readWorksByKey, type WorkWith } from "../../store/works.js";
import { declarationsIn } from "./declarations.js";
import { isErased, publicId, type EntityRecord } from "./entity.js";
import { ROLES } from "./facts.js";

const WORK_FIELDS = ["id", "doi", "url", "urls", "title", "year", "department", "venue", ...ROLES] as const;

/** A work that names a person or venue, and how it spells them. */
export interface Appearance {
  work: WorkWith<(typeof WORK_FIELDS)[number]>;
  spellings: string[];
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
  return (await readWorksByKey(store, entity.works, WORK_FIELDS)).map((work) => {
    const named = new Set(entity.kind === "venue" ? [work.venue] : ROLES.flatMap((role) => work[role] ?? []));
    return { work, spellings: entity.aliases.filter((alias) => named.has(alias)) };
  });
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
