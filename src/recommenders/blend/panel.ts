import { topK } from "../../math/top-k.js";
import type { Ranker } from "../contract.js";
import type { Question } from "../question.js";
import { placesAmong } from "../trials.js";
import { INPUTS, type Input, type Member } from "./members.js";

/** The leading member puts forward enough for the longest answer. */
const NOMINEES = { leader: 100, others: 40 };

/** What one member made of a question. */
export interface Opinion {
  /** Its best candidates in order, by their place in the shortlist. */
  nominees: number[];
  /** Its score for each candidate of the shortlist. */
  scores: Float32Array;
  best: number;
}

export interface Hearing {
  /** The candidates that any member put forward, by their place among the panel's. */
  shortlist: number[];
  /** For each member; nothing where it abstained. */
  opinions: (Opinion | undefined)[];
  /** The inputs of which some member could make something. */
  inputs: Input[];
}

/** A blend's members, loaded, and lined up on one list of candidates. */
export class Panel {
  readonly candidates: Int32Array;
  /** For each member, the panel's place of each of its candidates. Nothing, if they are the same. */
  private readonly places: (number[] | undefined)[];

  constructor(
    private readonly members: Member[],
    private readonly rankers: (Ranker | undefined)[],
  ) {
    this.candidates = unionOf(rankers.flatMap((ranker) => ranker?.candidates ?? []));
    this.places = rankers.map((ranker) =>
      !ranker || isSame(ranker.candidates, this.candidates)
        ? undefined
        : placesAmong(this.candidates, [...ranker.candidates]),
    );
  }

  async hear(question: Question, barred: number[] = []): Promise<Hearing> {
    const all: (Float32Array | undefined)[] = [];
    for (const [at, ranker] of this.rankers.entries()) {
      const scores = await ranker?.model.score(question);
      all.push(scores && this.aligned(scores, this.places[at], barred));
    }
    const shortlisted = new Map<number, number>();
    const shortlistPlace = (candidate: number): number => {
      if (!shortlisted.has(candidate)) shortlisted.set(candidate, shortlisted.size);
      return shortlisted.get(candidate)!;
    };
    const nominees = all.map((scores) =>
      scores
        ? topK(scores, shortlisted.size > 0 ? NOMINEES.others : NOMINEES.leader).map(shortlistPlace)
        : [],
    );
    const shortlist = [...shortlisted.keys()];
    const opinions = nominees.map((own, at) => {
      if (own.length === 0) return undefined;
      const scores = new Float32Array(shortlist.length);
      for (let place = 0; place < scores.length; place++) scores[place] = all[at]![shortlist[place]!]!;
      return { nominees: own, scores, best: scores[own[0]!]! };
    });
    const isUsed = (input: Input): boolean =>
      this.members.some(({ reads }, at) => reads === input && opinions[at]);
    return { shortlist, opinions, inputs: INPUTS.filter(isUsed) };
  }

  async close(): Promise<void> {
    for (const ranker of this.rankers) await ranker?.model.close?.();
  }

  private aligned(scores: Float32Array, places: number[] | undefined, barred: number[]): Float32Array {
    if (!places && barred.every((candidate) => scores[candidate] === 0)) return scores;
    const aligned = places ? new Float32Array(this.candidates.length) : scores.slice();
    if (places) for (let at = 0; at < places.length; at++) aligned[places[at]!] = scores[at]!;
    for (const candidate of barred) aligned[candidate] = 0;
    return aligned;
  }
}

export function unionOf(lists: Int32Array[]): Int32Array {
  const [first = new Int32Array()] = lists;
  if (lists.every((list) => isSame(list, first))) return first;
  const union = new Set<number>();
  for (const list of lists) for (const id of list) union.add(id);
  return Int32Array.from(union);
}

function isSame(a: Int32Array, b: Int32Array): boolean {
  return a.length === b.length && a.every((id, at) => id === b[at]);
}
