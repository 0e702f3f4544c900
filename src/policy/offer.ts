import { oncePer } from "../collections.js";
import type { WorkSummary } from "../corpus/catalogue.js";
import type { Entity } from "../corpus/identity/entity.js";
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

/** The matrices have a row for each candidate, naming columns of the text index. */
interface Holdings {
  works: Shown["works"];
  vouching: SparseMatrix;
  speaking: SparseMatrix;
}

/** A venue or person that may be suggested. Its lists are made when asked for, as there can be a million of these. */
export class Offered {
  /** The column of its stated scope or interests. */
  statement?: number;
  private own?: number[];

  constructor(
    readonly entity: Entity,
    /** Its places among the model's candidates: several, if it was merged after training. */
    readonly candidates: number[],
    private readonly holdings: Holdings,
  ) {}

  get hasWorks(): boolean {
    const { starts } = this.holdings.vouching;
    return starts[this.candidates[0]! + 1]! > starts[this.candidates[0]!]!;
  }

  /** The columns of the text index that hold its works which may be shown. */
  get columns(): number[] {
    return (this.own ??= this.columnsIn(this.holdings.vouching));
  }

  /** Those of its lesser evidence, such as a person's own thesis and committee seats. */
  get otherColumns(): number[] {
    return this.columnsIn(this.holdings.speaking);
  }

  get latestYear(): number | undefined {
    const { works } = this.holdings;
    return (
      this.columns.reduce((latest, column) => Math.max(latest, works[column]!.year ?? 0), 0) || undefined
    );
  }

  private columnsIn({ starts, indices }: SparseMatrix): number[] {
    return Array.from(indices.subarray(starts[this.candidates[0]!], starts[this.candidates[0]! + 1]));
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
  const holdings = { works: shown.works } as Holdings;
  const known: Offered[] = [];
  const placesAfter = new Int32Array(catalogue.entities.end);
  candidates.forEach((id, candidate) => {
    const entity = gate.entity(id);
    if (!entity) return;
    if (placesAfter[entity.id]) known[placesAfter[entity.id]! - 1]!.candidates.push(candidate);
    else placesAfter[entity.id] = known.push(new Offered(entity, [candidate], holdings));
  });
  const ownerOf = (id: number): Offered | undefined => {
    const after = placesAfter[id] || placesAfter[catalogue.entity(id)?.id ?? id];
    return after ? known[after - 1] : undefined;
  };

  const [vouching, speaking] = [new SparseBuilder(), new SparseBuilder()];
  for (const work of shown.works) {
    const links = work && catalogue.links.get(work.key);
    if (links) {
      const vouchedFor = task.vouchesFor(links).map(ownerOf);
      for (const owner of vouchedFor) if (owner) vouching.add(owner.candidates[0]!, 1);
      for (const owner of task.speaksFor?.(links).map(ownerOf) ?? [])
        if (owner && !vouchedFor.includes(owner)) speaking.add(owner.candidates[0]!, 1);
    }
    vouching.endRow();
    speaking.endRow();
  }
  holdings.vouching = transpose(vouching.finish(candidates.length));
  holdings.speaking = transpose(speaking.finish(candidates.length));

  const withheldColumns = shown.withheldColumns.filter((column) => {
    const speaker = !sets && isStatement(keys[column]!) ? ownerOf(-keys[column]!) : undefined;
    if (speaker) speaker.statement = column;
    return !speaker;
  });
  const entities = known.filter(({ hasWorks, statement }) => hasWorks || statement !== undefined);
  const owners = new Int32Array(candidates.length).fill(-1);
  entities.forEach((offered, at) => {
    for (const candidate of offered.candidates) owners[candidate] = at;
  });
  const barred: number[] = [];
  owners.forEach((owner, candidate) => owner === -1 && barred.push(candidate));
  return { ...shown, withheldColumns, entities, owners, barred };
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
