import type { WorkSummary } from "../corpus/catalogue.js";
import type { Entity, Links } from "../corpus/identity/entity.js";
import type { Gate } from "./gate.js";
import { isInSet } from "./rules.js";

/** A venue or person that may be suggested. */
export interface Offered {
  entity: Entity;
  /** Its places among the model's candidates: several, if it was merged after training. */
  candidates: number[];
  /** The columns of the text index that hold its works which may be shown. */
  columns: number[];
  latestYear?: number;
}

/** A trained model's works and candidates, less all that the gate withholds today. */
export interface Offer {
  /** For each column of the text index, the work if it may be shown. */
  works: (WorkSummary | undefined)[];
  withheldColumns: number[];
  /** Empty when the candidates are works. */
  entities: Offered[];
}

/**
 * A venue or person is offered only while some work that may be shown vouches for it.
 * With `sets`, the works outside them are withheld too.
 */
export function offerOf(
  gate: Gate,
  keys: Int32Array,
  candidates: Int32Array,
  vouchesFor?: (links: Links) => number[],
  sets?: string[],
): Offer {
  // Since training, another copy may have come to stand for a work, or two works may have proved to be one.
  const taken = new Set<number>();
  const works = Array.from(keys, (key) => {
    const work = gate.show(gate.copies.standingKey(key));
    if (!work || taken.has(work.key)) return undefined;
    taken.add(work.key);
    return !sets || sets.some((set) => isInSet(work, set)) ? work : undefined;
  });
  const withheldColumns = [...works.keys()].filter((column) => !works[column]);
  if (!vouchesFor) return { works, withheldColumns, entities: [] };

  const { catalogue } = gate;
  const offered = new Map<Entity | undefined, Offered>();
  candidates.forEach((id, candidate) => {
    const entity = catalogue.entity(id);
    if (entity && !offered.has(entity)) offered.set(entity, { entity, candidates: [], columns: [] });
    offered.get(entity)?.candidates.push(candidate);
  });
  works.forEach((work, column) => {
    const links = work && catalogue.links.get(work.key);
    for (const id of links ? vouchesFor(links) : []) {
      const owner = offered.get(catalogue.entity(id));
      if (!owner || owner.columns.at(-1) === column) continue;
      owner.columns.push(column);
      if (work?.year !== undefined) owner.latestYear = Math.max(owner.latestYear ?? work.year, work.year);
    }
  });
  return {
    works,
    withheldColumns,
    entities: [...offered.values()].filter(({ columns }) => columns.length > 0),
  };
}
