import { oncePer } from "../collections.js";
import type { Catalogue, WorkSummary } from "../corpus/catalogue.js";
import type { Entity, Links } from "../corpus/identity/entity.js";
import { isStatement } from "../corpus/statements.js";
import { SparseBuilder, transpose, type SparseMatrix } from "../math/sparse.js";
import type { Task } from "../recommenders/contract.js";
import type { Gate } from "./gate.js";
import { isInSet } from "./rules.js";

/** A text index's works, less all that the gate withholds today. */
interface Shown {
  /** For each column of the text index, the work if it may be shown. */
  works: (WorkSummary | undefined)[];
  withheldColumns: number[];
  /** For each key, one more than the column of its work; zero if it has none. */
  columnsAfter: Int32Array;
}

/** A trained model's works and candidates, less all that the gate withholds today. */
export interface Offer extends Shown {
  /** Empty when the candidates are works. */
  entities: Offered[];
  /** For each candidate, its place in `entities`, or -1. */
  owners: Int32Array;
  /** The candidates that may not be suggested. */
  barred: number[];
}

/** A row for each candidate, naming columns of the text index. */
type Filing = Pick<SparseMatrix, "starts" | "indices">;

interface Holdings {
  works: Shown["works"];
  vouching: () => Filing;
  speaking: () => Filing;
}

/** A venue or person that may be suggested. Its lists are made when asked for, as there can be a million of these. */
export class Offered {
  /** The column of its stated scope or interests. */
  statement?: number;
  /** The candidates that have been merged into it since training. */
  absorbed?: number[];
  private own?: number[];

  constructor(
    readonly entity: Entity,
    readonly candidate: number,
    private readonly holdings: Holdings,
  ) {}

  /** Its places among the model's candidates. */
  get candidates(): number[] {
    return [this.candidate, ...(this.absorbed ?? [])];
  }

  get hasWorks(): boolean {
    const { starts } = this.holdings.vouching();
    return starts[this.candidate + 1]! > starts[this.candidate]!;
  }

  /** The columns of the text index that hold its works which may be shown. */
  get columns(): number[] {
    return (this.own ??= this.columnsIn(this.holdings.vouching()));
  }

  /** Those of its lesser evidence, such as a person's own thesis and committee seats. */
  get otherColumns(): number[] {
    return this.columnsIn(this.holdings.speaking());
  }

  get latestYear(): number | undefined {
    const { works } = this.holdings;
    return (
      this.columns.reduce((latest, column) => Math.max(latest, works[column]!.year ?? 0), 0) || undefined
    );
  }

  private columnsIn({ starts, indices }: Filing): number[] {
    const columns: number[] = [];
    for (let at = starts[this.candidate]!; at < starts[this.candidate + 1]!; at++) columns.push(indices[at]!);
    return columns;
  }
}

/** The column of each work that may be shown, by key. */
export function columnsByKey({ columnsAfter }: Offer): { get(key: number): number | undefined } {
  return { get: (key) => (columnsAfter[key] ? columnsAfter[key] - 1 : undefined) };
}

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
  const shown = sets ? shownOf(gate, keys, sets) : allShown(gate)(keys);
  if (!task.vouchesFor)
    return { ...shown, entities: [], owners: new Int32Array(), barred: shown.withheldColumns };

  const { catalogue } = gate;
  const { vouchesFor, speaksFor } = task;
  const candidatesAfter = new Int32Array(catalogue.entities.end);
  const candidateOf = (id: number): number =>
    (candidatesAfter[id] || candidatesAfter[catalogue.entity(id)?.id ?? id] || 0) - 1;
  const filing = (named: (links: Links) => number[]): (() => Filing) => {
    let filed: Filing | undefined;
    return () => (filed ??= file(shown.works, catalogue, named, candidateOf, candidates.length));
  };
  const holdings = {
    works: shown.works,
    vouching: filing(vouchesFor),
    speaking: filing((links) => speaksFor?.(links).filter((id) => !vouchesFor(links).includes(id)) ?? []),
  };

  const known = new Array<Offered | undefined>(candidates.length);
  for (let candidate = 0; candidate < candidates.length; candidate++) {
    const entity = gate.entity(candidates[candidate]!);
    if (!entity) continue;
    if (candidatesAfter[entity.id]) (known[candidateOf(entity.id)]!.absorbed ??= []).push(candidate);
    else known[candidate] = new Offered(entity, candidate, holdings);
    candidatesAfter[entity.id] ||= candidate + 1;
  }
  const withheldColumns = shown.withheldColumns.filter((column) => {
    const speaker = !sets && isStatement(keys[column]!) ? known[candidateOf(-keys[column]!)] : undefined;
    if (speaker) speaker.statement = column;
    return !speaker;
  });

  const entities = known.filter(
    (each): each is Offered => !!each && (each.hasWorks || each.statement !== undefined),
  );
  const owners = new Int32Array(candidates.length).fill(-1);
  entities.forEach(({ candidate, absorbed }, at) => {
    owners[candidate] = at;
    if (absorbed) for (const other of absorbed) owners[other] = at;
  });
  const barred: number[] = [];
  owners.forEach((owner, candidate) => owner === -1 && barred.push(candidate));
  return { ...shown, withheldColumns, entities, owners, barred };
}

function file(
  works: Shown["works"],
  { links }: Catalogue,
  named: (links: Links) => number[],
  candidateOf: (id: number) => number,
  candidates: number,
): Filing {
  const byWork = new SparseBuilder();
  for (let column = 0; column < works.length; column++) {
    const work = works[column];
    const own = work && links.get(work.key);
    const ids = own ? named(own) : [];
    for (let at = 0; at < ids.length; at++) {
      const candidate = candidateOf(ids[at]!);
      if (candidate >= 0) byWork.add(candidate, 1);
    }
    byWork.endRow();
  }
  const { starts, indices } = transpose(byWork.finish(candidates));
  return { starts, indices };
}

/** The models of one bundle share it. */
const allShown = oncePer((gate: Gate) => oncePer((keys: Int32Array) => shownOf(gate, keys)));

function shownOf(gate: Gate, keys: Int32Array, sets?: string[]): Shown {
  const works = new Array<WorkSummary | undefined>(keys.length);
  const withheldColumns: number[] = [];
  const columnsAfter = new Int32Array(gate.catalogue.works.end);
  for (let column = 0; column < keys.length; column++) {
    // Since training, another copy may have come to stand for a work, or two works may have proved to be one.
    const work = gate.show(gate.copies.standingKey(keys[column]!));
    const isShown = work && !columnsAfter[work.key] && (!sets || sets.some((set) => isInSet(work, set)));
    works[column] = isShown ? work : undefined;
    if (isShown) columnsAfter[work.key] = column + 1;
    else withheldColumns.push(column);
  }
  return { works, withheldColumns, columnsAfter };
}
