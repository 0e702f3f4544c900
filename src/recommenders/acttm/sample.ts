// The works that topics are learned from, and how the others get theirs.
import parameters from "../../../models/acttm.json" with { type: "json" };
import { distinct, oncePer, positionsOf } from "../../common/collections.js";
import { isStatement } from "../../corpus/statements.js";
import type { CorpusView } from "../../corpus/view.js";
import { foldIn, trainLda, type Lda } from "../../math/lda.js";
import { Random } from "../../math/random.js";
import { rowOf, SparseBuilder, type SparseMatrix, type SparseVector } from "../../math/sparse.js";
import { termCounts } from "../../text/term-counts.js";

/** Smaller shares are dropped, which keeps a million works' mixtures sparse. */
const LEAST_SHARE = 0.02;
/** A site of n works has √n ÷ 4 communities, within bounds. */
const ROOT_WORKS_PER_COMMUNITY = 4;
/** It has one for each department, if that is more and leaves each this many works. */
const LEAST_WORKS_PER_COMMUNITY = 50;
const FEWEST_COMMUNITIES = 3;
/** Topics take longer to settle in short texts, whose sweeps are cheap. */
const TERMS_IN_SHORT_TEXT = 20;

export interface Sample {
  /** Rows of the view, in order of year. */
  rows: number[];
  counts: SparseMatrix;
  communities: number;
  lda: Lda;
}

/** All of a site's works or, past a size that bounds the time of training, a seeded sample; with their LDA topics. */
export const sampleOf = oncePer((view: CorpusView): Sample => {
  const { works, vectors } = view;
  const real = [...works.keys()].filter((row) => !isStatement(works[row]!.key));
  const affordable = Math.floor((works.length * parameters.sample.terms) / vectors.indices.length);
  const rows = new Random(1)
    .shuffle(real)
    .slice(0, Math.min(parameters.sample.works, affordable))
    .sort((a, b) => (works[a]!.year ?? 0) - (works[b]!.year ?? 0) || a - b);
  const bySize = Math.round(Math.sqrt(real.length) / ROOT_WORKS_PER_COMMUNITY);
  const departments = distinct(works.map(({ department }) => department?.toLowerCase())).length;
  const byDepartments = Math.min(departments, Math.floor(real.length / LEAST_WORKS_PER_COMMUNITY));
  const communities = Math.min(
    parameters.mostCommunities,
    Math.max(FEWEST_COMMUNITIES, bySize, byDepartments),
  );
  const counts = termCounts(view, rows);
  const topics = Math.round(communities * parameters.topicsPerCommunity);
  const areTitles = counts.indices.length < TERMS_IN_SHORT_TEXT * rows.length;
  const sweeps = areTitles ? parameters.sweeps.ldaOfTitles : parameters.sweeps.lda;
  return { rows, counts, communities, lda: trainLda(counts, { topics, sweeps }) };
});

/** A row for each work of the view: its topics as they were sampled or, outside the sample, folded in. */
export function topicsOfAll(view: CorpusView, { mixtures, wordTopics }: Omit<Lda, "topicOf">): SparseMatrix {
  const places = positionsOf(sampleOf(view).rows);
  const others = [...view.works.keys()].filter((row) => !places.has(row));
  const counts = termCounts(view, others);
  let next = 0;
  return mixturesOf(view.works.length, mixtures.width, (row) =>
    places.has(row) ? rowOf(mixtures, places.get(row)!) : foldIn(wordTopics, rowOf(counts, next++)),
  );
}

export const ldaTopicsOf = oncePer((view: CorpusView) => topicsOfAll(view, sampleOf(view).lda));

/** The matrix of these rows of shares, less the negligible. */
export function mixturesOf(
  height: number,
  width: number,
  sharesAt: (row: number) => SparseVector | Float32Array,
): SparseMatrix {
  const mixtures = new SparseBuilder();
  for (let row = 0; row < height; row++) {
    const shares = sharesAt(row);
    const [values, columns] = "indices" in shares ? [shares.values, shares.indices] : [shares];
    for (let at = 0; at < values.length; at++)
      if (values[at]! >= LEAST_SHARE) mixtures.add(columns?.[at] ?? at, values[at]!);
    mixtures.endRow();
  }
  return mixtures.finish(width);
}
