// What the recommender needs of a set of communities, and the two kinds that the paper compares ACTTM's with.
import { oncePer } from "../../common/collections.js";
import type { CorpusView } from "../../corpus/view.js";
import { kMeans, labelled } from "../../math/k-means.js";
import { louvain } from "../../math/modularity.js";
import { heightOf, multiply, perRowSum, rowOf, SparseBuilder, type SparseMatrix } from "../../math/sparse.js";
import { authorLayerOf, authorshipOf } from "./network.js";
import { ldaTopicsOf, sampleOf } from "./sample.js";

export interface Communities {
  /** A row for each author of the network: their share in each community. */
  authors: SparseMatrix;
  /** The same for each work of the view. */
  works: SparseMatrix;
  /** A row for each work: its share of each topic. */
  topics: SparseMatrix;
}

/** The positions of the weights that are at least `threshold` times the largest. */
export function covered(weights: Float32Array, threshold: number): number[] {
  const bar = threshold * weights.reduce((largest, weight) => Math.max(largest, weight), 0);
  return [...weights.keys()].filter((at) => weights[at]! > 0 && weights[at]! >= bar);
}

/** Only the shares by which an author belongs to a community: at least κ times their largest. */
export function coverOf(authors: SparseMatrix, kappa: number): SparseMatrix {
  const cover = new SparseBuilder();
  for (let author = 0; author < heightOf(authors); author++) {
    const { indices, values } = rowOf(authors, author);
    for (const at of covered(values, kappa)) cover.add(indices[at]!, values[at]!);
    cover.endRow();
  }
  return cover.finish(authors.width);
}

/** From the author layer alone. An author who neither cites nor is cited is a community of one. */
export const linkCommunitiesOf = oncePer((view: CorpusView) => {
  const { communityOf, communities } = louvain(authorLayerOf(view));
  return ofAuthors(view, labelled(communityOf, communities));
});

/** From the topics of the authors' works alone. */
export const topicCommunitiesOf = oncePer((view: CorpusView) => {
  const { communities } = sampleOf(view);
  const profiles = multiply(authorshipOf(view).written, ldaTopicsOf(view));
  return ofAuthors(view, labelled(kMeans(profiles, communities), communities));
});

function ofAuthors(view: CorpusView, authors: SparseMatrix): Communities {
  return {
    authors,
    works: perRowSum(multiply(authorshipOf(view).writers, authors)),
    // Read only by those who need diversity, since it costs a topic model.
    get topics() {
      return ldaTopicsOf(view);
    },
  };
}
