// The search for people and venues that the console and the command line offer. Those who may not be shown are found too.
import { ScholarmatchError } from "../../common/errors.js";
import { topK } from "../../math/top-k.js";
import { readEntityRecord, readEntityRecords } from "../../store/identity/entities.js";
import type { Store } from "../../store/store.js";
import type { Catalogue } from "../catalogue/catalogue.js";
import { haveBeginnings, idsNamed } from "../catalogue/lookups.js";
import { presenceTest } from "./directory.js";
import { spellingsOf, type Entity, type EntityKind, type EntityRecord } from "./entity.js";
import { plainWords } from "./spelling.js";

/**
 * Those with a key that ends in the text, or a spelling in which each of its words begins one; most works first.
 * A server passes its catalogue, which spares a reading of them all.
 */
export async function searchEntities(
  store: Store,
  text: string,
  limit: number,
  { kind, catalogue }: { kind?: EntityKind; catalogue?: Catalogue } = {},
): Promise<EntityRecord[]> {
  const beginnings = plainWords(text);
  if (beginnings.length === 0)
    throw new ScholarmatchError("Give part of a name, an ORCID or an ISSN to search for.");
  const key = text.trim().replace(/^https?:\/\//, "");
  const hasKey = (entity?: Entity): boolean =>
    entity?.identifiers?.some((each) => each === key || each.endsWith(`/${key}`)) === true;
  const fits = (spelling: string): boolean => haveBeginnings(plainWords(spelling), beginnings);
  const isPresent = await presenceTest(store);
  const isOfKind = (entity: Entity): boolean => entity.kind === (kind ?? entity.kind);
  const isFound = (record: EntityRecord): boolean =>
    isOfKind(record) && isPresent(record) && (spellingsOf(record).some(fits) || hasKey(record));
  if (!catalogue)
    return (await readEntityRecords(store, isFound, kind))
      .sort((a, b) => b.workCount - a.workCount)
      .slice(0, limit);

  const { entities } = catalogue;
  const likely = idsNamed(catalogue, beginnings);
  for (let id = 0; id < entities.end; id++) if (hasKey(entities.get(id))) likely.push(id);
  const ranks = new Float32Array(entities.end);
  for (const id of likely) if (isOfKind(entities.get(id)!)) ranks[id] = 1 + entities.get(id)!.workCount;

  const found: EntityRecord[] = [];
  for (const id of inOrder(ranks, limit)) {
    const record = await readEntityRecord(store, id);
    if (record && isFound(record) && found.push(record) === limit) break;
  }
  return found;
}

/** The positions of the ranks above zero, highest first. A common name has too many to sort them all. */
function* inOrder(ranks: Float32Array, expected: number): Generator<number> {
  for (let given = 0, most = expected; ; given = most, most *= 4) {
    const best = topK(ranks, most);
    yield* best.slice(given);
    if (best.length < most) return;
  }
}
