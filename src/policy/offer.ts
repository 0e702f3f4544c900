import { oncePer } from "../collections.js";
import type { WorkSummary } from "../corpus/catalogue.js";
import type { Entity, Links } from "../corpus/identity/entity.js";
import { isStatement } from "../corpus/statements.js";
import type { Task } from "../recommenders/contract.js";
import type { Gate } from "./gate.js";
import { isInSet } from "./rules.js";

/** A venue or person that may be suggested. */
export interface Offered {
  entity: Entity;
  /** Its places among the model's candidates: several, if it was merged after training. */
  candidates: number[];
  /** The columns of the text index that hold its works which may be shown. */
  columns: number[];
  /** Those of its lesser evidence, such as a person's own thesis and committee seats. */
  otherColumns: number[];
  /** The column of its stated scope or interests. */
  statement?: number;
  latestYear?: number;
}

/** A trained model's works and candidates, less all that the gate withholds today. */
export interface Offer {
  /** For each column of the text index, the work if it may be shown. */
  works: (WorkSummary | undefined)[];
  withheldColumns: number[];
  /** Empty when the candidates are works. */
  entities: Offered[];
  /** For each candidate, its place in `entities`, or -1. */
  owners: Int32Array;
  /** The candidates that may not be suggested. */
  barred: number[];
}

/** The column of each work that may be shown, by key. */
export const columnsByKey = oncePer(({ works }: Offer) => {
  const columns = new Map<number, number>();
  works.forEach((work, column) => work && columns.set(work.key, column));
  return columns;
});

/**
 * A venue or person is offered only while a statement, or some work that may be shown, vouches for it.
 * With `sets`, whatever is outside them is withheld too.
 */
export function offerOf(
  gate: Gate,
  keys: Int32Array,
  candidates: Int32Array,
  task: Task,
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
  const empty = [...works.keys()].filter((column) => !works[column]);
  if (!task.vouchesFor)
    return { works, withheldColumns: empty, entities: [], owners: new Int32Array(), barred: empty };

  const byId = offeredById(gate, candidates);
  const ownerOf = (id: number): Offered | undefined => byId.get(gate.catalogue.entity(id)?.id ?? id);
  const file = (
    named: Task["vouchesFor"],
    links: Links,
    list: "columns" | "otherColumns",
    column: number,
  ): void => {
    for (const id of named?.(links) ?? []) {
      const owner = ownerOf(id);
      if (owner && owner.columns.at(-1) !== column && owner[list].at(-1) !== column) owner[list].push(column);
    }
  };
  works.forEach((work, column) => {
    const links = work && gate.catalogue.links.get(work.key);
    if (!links) return;
    file(task.vouchesFor, links, "columns", column);
    file(task.speaksFor, links, "otherColumns", column);
  });
  const withheldColumns = empty.filter((column) => {
    const speaker = !sets && isStatement(keys[column]!) ? ownerOf(-keys[column]!) : undefined;
    if (speaker) speaker.statement = column;
    return !speaker;
  });

  const entities = [...byId.values()].filter(
    (each) => each.columns.length > 0 || each.statement !== undefined,
  );
  const owners = new Int32Array(candidates.length).fill(-1);
  entities.forEach((offered, at) => {
    for (const candidate of offered.candidates) owners[candidate] = at;
    for (const column of offered.columns) {
      const { year } = works[column]!;
      if (year !== undefined) offered.latestYear = Math.max(offered.latestYear ?? year, year);
    }
  });
  const barred = [...owners.keys()].filter((candidate) => owners[candidate] === -1);
  return { works, withheldColumns, entities, owners, barred };
}

function offeredById(gate: Gate, candidates: Int32Array): Map<number, Offered> {
  const byId = new Map<number, Offered>();
  candidates.forEach((id, candidate) => {
    const entity = gate.entity(id);
    if (!entity) return;
    if (!byId.has(entity.id)) byId.set(entity.id, { entity, candidates: [], columns: [], otherColumns: [] });
    byId.get(entity.id)!.candidates.push(candidate);
  });
  return byId;
}
