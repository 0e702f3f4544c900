import { isDeepStrictEqual } from "node:util";
import { getOrAdd, numberIn, oncePer } from "../../common/collections.js";
import { denseOf, isDense, scoresAt, without, type Scores } from "../../math/scores.js";
import { topEntries, topK } from "../../math/top-k.js";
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
  private readonly places: (Int32Array | undefined)[];
  private readonly priors = new WeakMap<Scores, Scores>();

  constructor(
    private readonly members: Member[],
    private readonly rankers: (Ranker | undefined)[],
  ) {
    this.candidates = unionOf(rankers.flatMap((ranker) => ranker?.candidates ?? []));
    this.places = rankers.map((ranker) =>
      !ranker || isDeepStrictEqual(ranker.candidates, this.candidates)
        ? undefined
        : Int32Array.from(placesAmong(this.candidates, [...ranker.candidates])),
    );
  }

  async hear(question: Question, barred: number[] = []): Promise<Hearing> {
    const all: (Scores | undefined)[] = [];
    for (const [at, ranker] of this.rankers.entries()) {
      const scores = await ranker?.model.score(question);
      all.push(
        scores && (this.members[at]!.reads ? this.aligned(scores, at) : this.alignedPrior(scores, at)),
      );
    }
    const shortlisted = new Map<number, number>();
    const nominate = (scores?: Scores): number[] => {
      if (!scores) return [];
      const most = shortlisted.size > 0 ? NOMINEES.others : NOMINEES.leader;
      return topK(without(barred, scores), most).map((candidate) => numberIn(shortlisted, candidate));
    };
    let nominees = all.map((scores, at) => (this.members[at]!.reads ? nominate(scores) : []));
    const inputs = INPUTS.filter((input) =>
      this.members.some(({ reads }, at) => reads === input && nominees[at]!.length > 0),
    );
    if (inputs.length === 0) nominees = all.map(nominate);

    const shortlist = [...shortlisted.keys()];
    const opinions = all.map((own, at) => {
      if (!own) return undefined;
      const scores = scoresAt(own, shortlist);
      const best = this.members[at]!.reads ? scores[nominees[at]![0] ?? -1] : highestOf(own);
      return best ? { nominees: nominees[at]!, scores, best } : undefined;
    });
    return { shortlist, opinions, inputs };
  }

  async close(): Promise<void> {
    for (const ranker of this.rankers) await ranker?.model.close?.();
  }

  private aligned(scores: Scores, member: number): Scores {
    const places = this.places[member];
    if (!places) return scores;
    const width = this.candidates.length;
    return isDense(scores)
      ? denseOf({ indices: places, values: scores, width })
      : { indices: scores.indices.map((own) => places[own]!), values: scores.values, width };
  }

  /** Most priors give the same array every time. */
  private alignedPrior(scores: Scores, member: number): Scores {
    return getOrAdd(this.priors, scores, () => this.aligned(scores, member));
  }
}

const highestOf = oncePer((scores: Scores) => topEntries(scores, 1).values[0]);

export function unionOf(lists: Int32Array[]): Int32Array {
  const [first = new Int32Array()] = lists;
  if (lists.every((list) => isDeepStrictEqual(list, first))) return first;
  const union = new Set<number>();
  for (const list of lists) for (const id of list) union.add(id);
  return Int32Array.from(union);
}
