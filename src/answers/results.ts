import { oncePer } from "../common/collections.js";
import type { WorkSummary } from "../corpus/catalogue/catalogue.js";
import { publicId } from "../corpus/identity/entity.js";
import { without } from "../math/scores.js";
import type { SparseVector } from "../math/sparse.js";
import { topEntries, topKAmong } from "../math/top-k.js";
import type { Gate } from "../policy/gate.js";
import { columnsOf, type Offered } from "../policy/offer.js";
import { isInSet } from "../policy/rules.js";
import type { Question } from "../recommenders/question.js";
import { runsOf } from "../text/words.js";
import { barredFrom } from "./barred.js";
import type { Advice, Inquiry } from "./desks/desk.js";
import { DEFAULT_LIMIT } from "./query/limits.js";
import type { Evidence, Query, ReasonCode, Result, WorkReference } from "./types.js";

const EVIDENCE_SHOWN = 3;
const AUTHORS_SHOWN = 10;
/** With the same title and text this alike, a work is the one asked about under an identifier that we lack. */
const SAME_WORK_SIMILARITY = 0.8;
const EXACT_POWERS_OF_TEN = 1e22;

interface Ranked {
  results: Result[];
  /** The columns of the works and statements behind them. */
  grounds: number[];
}

/** The best venues or people, each with its works that are most like the query. */
export async function rankEntities(inquiry: Inquiry, advice: Advice[]): Promise<Ranked | ReasonCode> {
  const { query, offer, question, loaded } = inquiry;
  const tests = advice.flatMap(({ admits }) => admits ?? []);
  const barred = barredFrom(offer, tests, query.filters?.exclude ?? []);
  if (offer.entities.length > 0 && barred.length === offer.owners.length) return "none-eligible";

  const best = new Map<Offered, number>();
  const limit = query.limit ?? DEFAULT_LIMIT;
  const merged = loaded.candidates.length - offer.barred.length - offer.entities.length;
  const { indices, values } = await leadersOf(inquiry, barred, limit + Math.min(merged, limit));
  indices.forEach((candidate, rank) => {
    const offered = offer.entities[offer.owners[candidate]!]!;
    if (best.size < limit && !best.has(offered)) best.set(offered, values[rank]!);
  });

  const grounds: number[] = [];
  const results = [...best].map(([offered, score]) => {
    const closest = closestWorksOf(offered, question);
    grounds.push(...closest, ...(offered.statement === undefined ? [] : [offered.statement]));
    return described(
      entityResult(offered, score, closest, inquiry),
      advice.map(({ describe }) => describe?.(offered, score)),
    );
  });
  return { results, grounds };
}

/** The best works, other than the subject itself and the reader's history. */
export async function rankWorks(inquiry: Inquiry, advice: Advice[]): Promise<Ranked> {
  const { query, offer, question, site } = inquiry;
  const workIds = (query.filters?.exclude ?? []).filter((id) => /^w\d+$/.test(id));
  const excluded = columnsOf(
    offer,
    workIds.map((id) => Number(id.slice(1))),
  );
  const barred = offer.barred.concat(excluded, question.given.history ?? [], selvesOf(inquiry));
  const { indices, values } = await leadersOf(inquiry, barred, query.limit ?? DEFAULT_LIMIT);
  const columns = [...indices];
  const { gate } = site;
  const descriptions = advice.map(({ describeWorks }) => describeWorks?.(columns));
  const results = columns.map((column, rank) =>
    described(
      workResult(offer.works[column]!, values[rank]!, gate, query),
      descriptions.map((each) => each?.[rank]),
    ),
  );
  return { results, grounds: columns };
}

/** The best candidates that are not barred, in order, with their scores. */
async function leadersOf(
  { loaded, question }: Inquiry,
  barred: number[],
  most: number,
): Promise<SparseVector> {
  const scores = without(barred, (await loaded.model.score(question, barred)) ?? new Float32Array());
  return topEntries(scores, most);
}

function selvesOf({ subject, question, offer }: Inquiry): number[] {
  const { itself } = question.given;
  if (subject.key !== undefined || !subject.text) return itself === undefined ? [] : [itself];
  const { indices, values } = question.nearest;
  return [...indices].filter(
    (column, at) =>
      values[at]! >= SAME_WORK_SIMILARITY &&
      spelling(offer.works[column]?.title) === spelling(subject.text?.title),
  );
}

function closestWorksOf(offered: Offered, { likeness }: Question): number[] {
  const own = topKAmong(offered.columns, likeness, EVIDENCE_SHOWN);
  return own.length > 0 ? own : topKAmong(offered.otherColumns, likeness, EVIDENCE_SHOWN);
}

/** It takes a pass over a venue's works. */
const latestYearOf = oncePer(({ latestYear }: Offered) => latestYear);

function entityResult(
  offered: Offered,
  score: number,
  closest: number[],
  { offer, question, query }: Inquiry,
): Result {
  const { entity, columns } = offered;
  const evidence = closest.map((column): Evidence => ({
    kind: "similar-work",
    ...referenceTo(offer.works[column]!),
    score: rounded(question.likeness[column]!),
  }));
  return {
    id: publicId(entity),
    name: entity.name,
    aliases: [...entity.aliases],
    score: rounded(score),
    works: columns.length,
    latestYear: latestYearOf(offered),
    sets: query.filters?.sets?.filter((set) => columns.some((column) => isInSet(offer.works[column]!, set))),
    evidence,
  };
}

function workResult(work: WorkSummary, score: number, gate: Gate, query: Query): Result {
  const links = gate.catalogue.links.get(work.key);
  const byline = links?.authors.slice(0, AUTHORS_SHOWN).map((author) => gate.entity(author)?.name);
  const { id, name, sourceId, url, year, language } = referenceTo(work);
  // Spreading the reference would take ten times as long.
  return {
    id,
    name,
    sourceId,
    url,
    year,
    language,
    venue: links?.venue === undefined ? undefined : gate.entity(links.venue)?.name,
    authors: byline?.filter((author) => author !== undefined),
    sets: query.filters?.sets?.filter((set) => isInSet(work, set)),
    aliases: [],
    score: rounded(score),
    evidence: [],
  };
}

function described(result: Result, descriptions: (Partial<Result> | undefined)[]): Result {
  const { evidence } = result;
  for (const description of descriptions) {
    if (description?.evidence) evidence.push(...description.evidence);
    Object.assign(result, description).evidence = evidence;
  }
  return result;
}

export function referenceTo(work: WorkSummary): WorkReference {
  const { title, id, doi, year, language } = work;
  const url = work.url ?? (doi && `https://doi.org/${doi.replace(/[%#?]/g, encodeURIComponent)}`);
  return { id: idOf(work), name: title, sourceId: id, url, year, language };
}

function idOf({ key }: WorkSummary): string {
  return `w${key}`;
}

function spelling(title = ""): string {
  return runsOf(title.toLowerCase()).join(" ");
}

/** To four significant digits. */
export function rounded(score: number): number {
  let scale = 1000;
  while (score * scale < 1000 && scale < EXACT_POWERS_OF_TEN) scale *= 10;
  // Arithmetic is much faster than writing the digits out and reading them back.
  return score < 10 && score * scale >= 1000
    ? Math.round(score * scale) / scale
    : Number(score.toPrecision(4));
}
