// From a view to a fitted ACTTM. From a random start the sampler ends in communities that mean nothing, so topics
// start from LDA, and communities from clusters of the papers by their authors' topics.
import parameters from "../../../models/acttm.json" with { type: "json" };
import { oncePer, positionsOf } from "../../common/collections.js";
import type { CorpusView } from "../../corpus/view.js";
import { kMeans } from "../../math/k-means.js";
import { crossTable, foldIn, probabilitiesOf, sharesOf, tokensOf } from "../../math/lda.js";
import { multiply, perRowSum, rowOf, takeRows, transpose, type SparseMatrix } from "../../math/sparse.js";
import type { Communities } from "./communities.js";
import { authorshipOf } from "./network.js";
import { mixturesOf, sampleOf, topicsOfAll } from "./sample.js";
import { ActtmSampler, type Assignments, type Papers, type Shape } from "./sampler.js";
import { timelineOf } from "./trends.js";

export interface Acttm extends Communities {
  /** A row for each term: how often each topic has it. */
  wordCounts: SparseMatrix;
}

/** With the number of communities that suits the site's size. */
export const acttmOf = oncePer((view: CorpusView) => fitActtm(view, sampleOf(view).communities));

export function fitActtm(view: CorpusView, communities: number): Acttm {
  const { papers, shape, assignments } = startOf(view, communities);
  const sampler = new ActtmSampler(papers, shape, assignments);
  for (let sweep = 0; sweep < parameters.sweeps.acttm; sweep++) {
    sampler.sweep();
    sampler.refitTrends();
  }

  const { topicOf, communityOf } = sampler.assignments;
  const wordCounts = crossTable(papers.words, papers.vocabulary, topicOf, shape.topics);
  const topics = topicsOfAll(view, {
    mixtures: sharesOf(papers.starts, topicOf, shape.topics),
    wordTopics: probabilitiesOf(wordCounts),
  });
  const topicCommunities = probabilitiesOf(crossTable(topicOf, shape.topics, communityOf, communities));
  const works = mixturesOf(view.works.length, communities, (row) =>
    foldIn(topicCommunities, rowOf(topics, row)),
  );
  return { authors: perRowSum(multiply(authorshipOf(view).written, works)), works, topics, wordCounts };
}

/** What the sampler needs to begin. */
export function startOf(
  view: CorpusView,
  communities: number,
): { papers: Papers; shape: Shape; assignments: Assignments } {
  const { rows, counts, lda } = sampleOf(view);
  const { periods, periodOf } = timelineOf(view.works);
  const tokens = tokensOf(counts);
  const writers = withoutEmptyColumns(takeRows(authorshipOf(view).writers, rows));
  const papers = {
    ...tokens,
    writers,
    periods,
    periodOf: Int32Array.from(rows, (row) => periodOf(view.works[row]!.year)),
  };

  // The paper's priors weigh as much as 50 words, which would drown a site that has only titles.
  const mass = Math.min(parameters.mostPriorMass, tokens.words.length / rows.length);
  const topics = lda.mixtures.width;
  const shape = { communities, topics, lambda: mass / communities, alpha: mass / topics };

  const authorOf = new Int32Array(tokens.words.length);
  const communityOf = new Uint8Array(tokens.words.length);
  const interests = perRowSum(multiply(transpose(writers), lda.mixtures));
  kMeans(multiply(writers, interests), communities).forEach((cluster, paper) => {
    const byline = rowOf(writers, paper).indices;
    for (let token = tokens.starts[paper]!; token < tokens.starts[paper + 1]!; token++) {
      authorOf[token] = byline[token % byline.length]!;
      communityOf[token] = cluster;
    }
  });
  return { papers, shape, assignments: { authorOf, communityOf, topicOf: lda.topicOf.slice() } };
}

function withoutEmptyColumns(matrix: SparseMatrix): SparseMatrix {
  const places = positionsOf(new Set(matrix.indices));
  return { ...matrix, indices: matrix.indices.map((column) => places.get(column)!), width: places.size };
}
