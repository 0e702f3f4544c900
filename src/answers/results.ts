import type { Catalogue, WorkSummary } from "../corpus/catalogue.js";
import { publicId } from "../corpus/identity/entity.js";
import { topK } from "../math/top-k.js";
import type { Offer } from "../policy/offer.js";
import { isInSet } from "../policy/rules.js";
import { runsOf } from "../text/words.js";
import type { Subject } from "./subject.js";
import type { Evidence, Result, WorkReference } from "./types.js";

const EVIDENCE_SHOWN = 3;
const AUTHORS_SHOWN = 10;
/** With the same title and text this alike, a work is the one asked about under an identifier that we lack. */
const SAME_WORK_SIMILARITY = 0.8;

export interface Scored {
  offer: Offer;
  /** For each of the model's candidates. */
  scores: Float32Array;
  /** For each column of the text index. */
  similarities: Float32Array;
  limit: number;
  /** The ids that the query leaves out. */
  unwanted: Set<string>;
  /** The sets that the query keeps to. */
  sets?: string[];
}

/** The best venues or people, each with its works that are most like the query. */
export function entityResults({ offer, scores, similarities, limit, unwanted, sets }: Scored): Result[] {
  const merged = new Float32Array(offer.entities.length);
  offer.entities.forEach(({ entity, candidates }, at) => {
    if (unwanted.size > 0 && unwanted.has(publicId(entity))) return;
    for (const candidate of candidates) merged[at] = Math.max(merged[at]!, scores[candidate]!);
  });
  return topK(merged, limit).map((at) => {
    const { entity, columns, latestYear } = offer.entities[at]!;
    const evidence = topK(similarities, EVIDENCE_SHOWN, columns).map((column): Evidence => ({
      kind: "similar-work",
      ...referenceTo(offer.works[column]!),
      score: rounded(similarities[column]!),
    }));
    const { name, aliases } = entity;
    const score = rounded(merged[at]!);
    return {
      id: publicId(entity),
      name,
      aliases: [...aliases],
      score,
      works: columns.length,
      latestYear,
      sets: sets?.filter((set) => columns.some((column) => isInSet(offer.works[column]!, set))),
      evidence,
    };
  });
}

/** The best works, other than the subject itself. */
export function workResults(scored: Scored, subject: Subject, catalogue: Catalogue): Result[] {
  const { offer, scores, similarities, limit, unwanted, sets } = scored;
  const wanted = scores.slice();
  for (const column of offer.withheldColumns) wanted[column] = 0;
  const isUnwanted = (column: number): boolean => {
    const work = offer.works[column]!;
    if (unwanted.has(idOf(work))) return true;
    if (subject.key !== undefined) return work.key === subject.key;
    return similarities[column]! >= SAME_WORK_SIMILARITY && spelling(work.title) === spelling(subject.title);
  };

  return topK(wanted, limit + unwanted.size + 1)
    .filter((column) => !isUnwanted(column))
    .slice(0, limit)
    .map((column) => {
      const work = offer.works[column]!;
      const links = catalogue.links.get(work.key);
      const venue = links?.venue === undefined ? undefined : catalogue.entity(links.venue)?.name;
      const authors = links?.authors
        .slice(0, AUTHORS_SHOWN)
        .flatMap((id) => catalogue.entity(id)?.name ?? []);
      return {
        ...referenceTo(work),
        venue,
        authors,
        sets: sets?.filter((set) => isInSet(work, set)),
        aliases: [],
        score: rounded(wanted[column]!),
        evidence: [],
      };
    });
}

function referenceTo(work: WorkSummary): WorkReference {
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

function rounded(score: number): number {
  return Number(score.toPrecision(4));
}
