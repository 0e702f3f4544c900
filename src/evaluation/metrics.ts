import { meanOf } from "../math/statistics.js";

/** What a method made of one case. */
export interface Marked {
  /** For each result in order, whether it is a right answer. */
  hits: boolean[];
  /** How many right answers there were. */
  wanted: number;
}

export type Figures = Record<string, number>;

export const LONGEST_LIST = 25;

/** Infinity, if no result is right. */
export function firstRank({ hits }: Marked): number {
  return hits.indexOf(true) + 1 || Infinity;
}

export function meanReciprocalRank(all: Marked[]): number {
  return meanOf(all.map((marked) => 1 / firstRank(marked)));
}

export function topShare(all: Marked[], k: number): number {
  return meanOf(all.map((marked) => Number(firstRank(marked) <= k)));
}

export function averagePrecision({ hits, wanted }: Marked): number {
  let found = 0;
  return hits.reduce((sum, hit, at) => (hit ? sum + ++found / (at + 1) : sum), 0) / wanted;
}

/** F1 is that of the mean precision and the mean recall. */
export function precisionRecall(all: Marked[], k: number): { precision: number; recall: number; f1: number } {
  const found = ({ hits }: Marked): number => hits.slice(0, k).filter(Boolean).length;
  const precision = meanOf(all.map(found)) / k;
  const recall = meanOf(all.map((marked) => found(marked) / marked.wanted));
  return { precision, recall, f1: precision > 0 ? (2 * precision * recall) / (precision + recall) : 0 };
}

export function ndcg({ hits, wanted }: Marked, k: number): number {
  const gainOf = (marks: boolean[]): number =>
    marks.slice(0, k).reduce((sum, hit, at) => sum + Number(hit) / Math.log2(at + 2), 0);
  return gainOf(hits) / gainOf(Array<boolean>(Math.min(k, wanted)).fill(true));
}

/** For a task with one right answer. The first figure of each set is its headline. */
export function firstHitFigures(all: Marked[]): Figures {
  const tops = [1, 3, 5, 10].map((k) => [`top-${k}`, topShare(all, k)] as const);
  return { MRR: meanReciprocalRank(all), ...Object.fromEntries(tops) };
}

/** For a short list with a few right answers. */
export function listFigures(all: Marked[]): Figures {
  const curve = Array.from({ length: LONGEST_LIST }, (_, at) => precisionRecall(all, at + 1));
  return {
    "best F1": Math.max(...curve.map(({ f1 }) => f1)),
    "precision@3": curve[2]!.precision,
    "recall@5": curve[4]!.recall,
  };
}

/** For many right answers among very many candidates. */
export function retrievalFigures(all: Marked[]): Figures {
  return {
    "nDCG@10": meanOf(all.map((marked) => ndcg(marked, 10))),
    "precision@10": precisionRecall(all, 10).precision,
    "recall@50": precisionRecall(all, 50).recall,
  };
}
