// Authority, diversity and popularity (Lu et al., sections 4.4 and 5.1).
import parameters from "../../../models/acttm.json" with { type: "json" };
import type { CorpusView } from "../../corpus/view.js";
import { columnSums, dotRows, heightOf, rowOf, rowSums, type SparseMatrix } from "../../math/sparse.js";
import { meanOf } from "../../math/statistics.js";
import { LEAST_READERS } from "../reading/read-together.js";
import { citationsOf, usesOf } from "../reading/relations.js";
import { covered, type Communities } from "./communities.js";
import { authorshipOf, citationsReceived } from "./network.js";

export const ATTRIBUTES = ["authority", "diversity", "popularity"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** For each paper or each author, from 0 to 1. Authority is yet to be multiplied by the share in a community. */
export type Attributes = Record<Attribute, Float32Array>;

/** A work counts as cited once to begin with, so that a site without references still has an order. */
export function paperAttributes(view: CorpusView, { topics }: Communities): Attributes {
  return {
    authority: scaled(columnSums(citationsOf(view)).map((citations) => citations + 1)),
    diversity: diversities(topics, parameters.topicCover),
    popularity: scaled(readersOf(view)),
  };
}

export function authorAttributes(view: CorpusView, { authors }: Communities, kappa: number): Attributes {
  const { written } = authorshipOf(view);
  const works = rowSums(written);
  return {
    authority: scaled(citationsReceived(view).map((citations, author) => citations + works[author]!)),
    diversity: diversities(authors, kappa),
    popularity: scaled(dotRows(written, readersOf(view))),
  };
}

/** A reader is as eminent and as popular as their works are on average. `shares` are theirs in each community. */
export function readerAttributes(
  history: number[],
  shares: Float32Array,
  papers: Attributes,
  kappa: number,
): Record<Attribute, number> {
  return {
    authority: meanOf(history.map((work) => papers.authority[work]!)),
    diversity: diversityOf(shares, shares.length, kappa),
    popularity: meanOf(history.map((work) => papers.popularity[work]!)),
  };
}

/** It grows with the number of topics or communities covered, of `kinds` in all, and with the evenness of the weights. */
export function diversityOf(weights: Float32Array, kinds: number, threshold: number): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0 || kinds < 2) return 0;
  const cover = 1 - 1 / covered(weights, threshold).length;
  // One minus the variance of the shares, as a part of the greatest variance that they could have.
  const evenness = (1 - weights.reduce((sum, weight) => sum + (weight / total) ** 2, 0)) / (1 - 1 / kinds);
  return parameters.coverWeight * cover + (1 - parameters.coverWeight) * evenness;
}

function diversities(shares: SparseMatrix, threshold: number): Float32Array {
  return Float32Array.from({ length: heightOf(shares) }, (_, row) =>
    diversityOf(rowOf(shares, row).values, shares.width, threshold),
  );
}

/** What only a reader or two have used counts as unread, so that no list gives their reading away. */
function readersOf(view: CorpusView): Float32Array {
  return columnSums(usesOf(view)).map((readers) => (readers < LEAST_READERS ? 0 : readers));
}

/** By the square root, because on a linear scale one classic leaves all other counts near zero. */
function scaled(counts: Float32Array): Float32Array {
  const largest = counts.reduce((most, count) => Math.max(most, count), 1);
  return counts.map((count) => Math.sqrt(count / largest));
}
