import { distinct, oncePer } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import type { Lookup } from "../corpus/catalogue/lookup.js";
import type { Entity, Links } from "../corpus/identity/entity.js";
import { isStatement } from "../corpus/statements.js";
import type { Task } from "../recommenders/contract.js";
import { censusOf } from "./census.js";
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
  /** For each id, its place in `entities`, or -1. An id that the model holds counts for what it has been merged into. */
  ownersById: Int32Array;
  /** The candidates that may not be suggested. */
  barred: number[];
}

/** Where the venues or people of one offer find their works. */
interface Holdings extends Shown {
  candidates: Int32Array;
  vouching: Lookup<Links>;
  speaking: Lookup<Links>[];
}

/** A venue or person that may be suggested. Its lists are made when asked for, as there can be a million of these. */
export class Offered {
  /** Whether any of its works may be shown. */
  hasWorks = false;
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

  /** The columns of the text index that hold its works which may be shown. */
  get columns(): number[] {
    return (this.own ??= this.columnsIn([this.holdings.vouching]));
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

  /** While a merge is being written, some works still name it by an id that the model holds. */
  private columnsIn(lookups: Lookup<Links>[]): number[] {
    const { candidates, columnsAfter } = this.holdings;
    const ids = distinct([this.entity.id, ...this.candidates.map((candidate) => candidates[candidate])]);
    const keys = lookups.flatMap((lookup) => ids.flatMap((id) => lookup.idsUnder(id)));
    const columns = new Int32Array(keys.map((key) => (columnsAfter[key] ?? 0) - 1)).sort();
    return Array.from(columns.filter((column, at) => column >= 0 && column !== columns[at - 1]));
  }
}

/** The columns of those of these works that may be shown. */
export function columnsOf({ columnsAfter }: Offer, keys: number[] = []): number[] {
  return keys.filter((key) => columnsAfter[key]).map((key) => columnsAfter[key]! - 1);
}

/**
 * A venue or person is offered only while a statement, or some work that may be shown, vouches for it.
 * With `sets`, whatever is outside them is withheld too.
 */
export function offerOf(
  gate: Gate,
  keys: Int32Array,
  candidates: Int32Array,
  { vouchesFor, speaksFor = [] }: Task,
  sets?: string[],
): Offer {
  const shown = sets ? shownOf(gate, keys, sets) : allShown(gate)(keys);
  if (!vouchesFor) {
    const nobody = new Int32Array();
    return { ...shown, entities: [], owners: nobody, ownersById: nobody, barred: shown.withheldColumns };
  }

  const { links } = gate.catalogue;
  const speaking = speaksFor.map((named) => links.lookup(named));
  const byId = gather(gate, { ...shown, candidates, vouching: links.lookup(vouchesFor), speaking });
  const withheldColumns = shown.withheldColumns.filter((column) => {
    const id = !sets && isStatement(keys[column]!) && gate.catalogue.entity(-keys[column]!)?.id;
    const speaker = id ? byId[id] : undefined;
    if (speaker) speaker.statement = column;
    return !speaker;
  });

  const entities = byId.filter(
    (each): each is Offered => !!each && (each.hasWorks || each.statement !== undefined),
  );
  return { ...shown, withheldColumns, entities, ...placesOf(entities, candidates, byId.length) };
}

function placesOf(
  entities: Offered[],
  candidates: Int32Array,
  ids: number,
): Pick<Offer, "owners" | "ownersById" | "barred"> {
  const owners = new Int32Array(candidates.length).fill(-1);
  const ownersById = new Int32Array(ids).fill(-1);
  entities.forEach(({ entity, candidate, absorbed }, owner) => {
    owners[candidate] = ownersById[entity.id] = owner;
    if (absorbed) for (const other of absorbed) owners[other] = owner;
  });
  const barred: number[] = [];
  for (let candidate = 0; candidate < owners.length; candidate++) {
    if (owners[candidate] === -1) barred.push(candidate);
    else ownersById[candidates[candidate]!] = owners[candidate]!;
  }
  return { owners, ownersById, barred };
}

/** The candidates that may be shown, by the ids that they have today. */
function gather(gate: Gate, holdings: Holdings): (Offered | undefined)[] {
  const { candidates, vouching, columnsAfter } = holdings;
  const hasColumn = (key: number): boolean => Boolean(columnsAfter[key]);
  const candidatesAfter = new Int32Array(gate.catalogue.entities.end);
  candidates.forEach((id, candidate) => (candidatesAfter[id] = candidate + 1));
  const byId = new Array<Offered | undefined>(candidatesAfter.length);
  // In order of id, which is the order of the entities in memory.
  for (let id = 0; id < byId.length; id++) {
    const candidate = candidatesAfter[id]! - 1;
    const entity = candidate < 0 ? undefined : gate.entity(id);
    if (!entity) continue;
    const offered = (byId[entity.id] ??= new Offered(entity, candidate, holdings));
    if (offered.candidate !== candidate) (offered.absorbed ??= []).push(candidate);
    offered.hasWorks ||= vouching.some(entity.id, hasColumn) || vouching.some(id, hasColumn);
  }
  return byId;
}

/** The models of one bundle share it. */
const allShown = oncePer((gate: Gate) => oncePer((keys: Int32Array) => shownOf(gate, keys)));

function shownOf(gate: Gate, keys: Int32Array, sets?: string[]): Shown {
  const { isShown } = censusOf(gate);
  const works = new Array<WorkSummary | undefined>(keys.length);
  const withheldColumns: number[] = [];
  const columnsAfter = new Int32Array(isShown.length);
  for (let column = 0; column < keys.length; column++) {
    // Since training, another copy may have come to stand for a work, or two works may have proved to be one.
    const key = isShown[keys[column]!] ? keys[column]! : gate.copies.standingKey(keys[column]!);
    const work = isShown[key] && !columnsAfter[key] ? gate.catalogue.works.get(key) : undefined;
    const isWanted = work && (!sets || sets.some((set) => isInSet(work, set)));
    works[column] = isWanted ? work : undefined;
    if (isWanted) columnsAfter[key] = column + 1;
    else withheldColumns.push(column);
  }
  return { works, withheldColumns, columnsAfter };
}
