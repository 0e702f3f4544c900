// The three baselines of Yu et al. (2018), section 4.1.
import definition from "../../../models/author-venues.json" with { type: "json" };
import { distinct } from "../../common/collections.js";
import { venueOf } from "../../corpus/links.js";
import type { CorpusView } from "../../corpus/view.js";
import { foldIn, trainLda } from "../../math/lda.js";
import { Random } from "../../math/random.js";
import { presenceIn } from "../../math/rows.js";
import { rowOf, SparseBuilder, sumRows, transpose, type SparseMatrix } from "../../math/sparse.js";
import { termCounts } from "../../text/term-counts.js";
import type { Method } from "../contract.js";
import { centroidsOf, membershipOf, TIMELESS } from "../membership.js";
import { matrixIn, partsOfMatrices } from "../parts.js";
import { evenly } from "../reading/walks.js";
import { spread } from "../signals/spread.js";
import { networkOf, startOf, withoutAuthors } from "./network.js";
import { paveWith } from "./pave.js";

/** Every neighbour is as likely a step as any other. */
export const plainWalk = paveWith({ frequency: 0, relation: { venue: 1, coauthor: 1 }, level: "none" });

/** The cosine between the topics of the author's works and those of the venue's. */
export const topics = spread({
  seed: ({ given }) => evenly(given.history),
  route(view) {
    const { candidates, members, works } = membershipOf(view, venueOf, TIMELESS);
    const mixtures = mixturesOf(view);
    return { candidates, works, steps: [mixtures, transpose(centroidsOf(members, mixtures).centroids)] };
  },
});

/** How many of the author's co-authors, and of theirs, have published in the venue. */
export const friends: Method = {
  obstacle: withoutAuthors,
  train(view) {
    const { candidates, works, coauthors, published } = networkOf(view, TIMELESS);
    return { candidates, works, parts: partsOfMatrices({ coauthors, published: presenceIn(published) }) };
  },
  load(parts) {
    const [coauthors, published] = [matrixIn(parts, "coauthors"), matrixIn(parts, "published")];
    const coauthorsOf = (id: number): number[] => [...rowOf(coauthors, id).indices];
    return {
      score(question) {
        const authors = [...startOf(question, coauthors.width).indices];
        const near = distinct(authors.flatMap(coauthorsOf));
        const circle = new Set(near.concat(near.flatMap(coauthorsOf)));
        for (const id of authors) circle.delete(id);
        return sumRows(evenly([...circle]), published);
      },
    };
  },
};

/** A row for each work, with its share of each topic. The topics are learned from a sample. */
function mixturesOf(view: CorpusView): SparseMatrix {
  const { mostWorks, ...lda } = definition.methods.topics;
  const sample = new Random(1).shuffle([...view.works.keys()]).slice(0, mostWorks);
  const { wordTopics } = trainLda(termCounts(view, sample), lda);
  const mixtures = new SparseBuilder();
  for (const row of view.works.keys()) {
    foldIn(wordTopics, rowOf(view.vectors, row)).forEach((share, topic) => mixtures.add(topic, share));
    mixtures.endRow();
  }
  return mixtures.finish(lda.topics);
}
