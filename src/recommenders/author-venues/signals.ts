// What the blends learn from a query's authors. See models/author-venues.md.
import definition from "../../../models/author-venues.json" with { type: "json" };
import { append, positionsOf } from "../../common/collections.js";
import type { CorpusView } from "../../corpus/view.js";
import {
  multiply,
  perRowSum,
  rowOf,
  SparseBuilder,
  transpose,
  type SparseMatrix,
} from "../../math/sparse.js";
import type { Method, Trained } from "../contract.js";
import { weightByAge } from "../membership.js";
import { byRecency } from "../question.js";
import { bylinesOf } from "../reading/relations.js";
import { evenly } from "../reading/walks.js";
import { votersOf } from "../signals/neighbours.js";
import { spread } from "../signals/spread.js";
import { trainOnce } from "../trials.js";
import { openText, text, type SavedText } from "../venues/text.js";
import { networkOf, withoutAuthors, type Network } from "./network.js";
import { graphOf, walk } from "./walk.js";

const { recency, relation, movesRemembered, latestWorks, vote, precision } = definition.methods.blend;

/** PAVE's walk without its level term, on a network in which recent works weigh more. */
export const recentWalk = walk(
  (view) => {
    const graph = graphOf(networkOf(view, recency), (weight, kind) => relation[kind] * weight);
    return { ...graph, edges: perRowSum(graph.edges) };
  },
  { ...definition.walk, ...precision },
);

/** A prolific author counts for more than a newcomer, but not in proportion. */
const toOwnVenues = ({ published }: Network): SparseMatrix => perRowSum(published, 0.5);

function fromAuthors(steps: (network: Network, view: CorpusView) => SparseMatrix[]): Method {
  return spread({
    obstacle: withoutAuthors,
    seed: ({ given }) => evenly(given.authors),
    route(view) {
      const network = networkOf(view, recency);
      return { candidates: network.candidates, works: network.works, steps: steps(network, view) };
    },
  });
}

export const ownVenues = fromAuthors((network) => [toOwnVenues(network)]);

/** Where the people who used the author's venues went next. */
export const moves = fromAuthors((network, view) => [
  toOwnVenues(network),
  perRowSum(movesIn(view, network.candidates)),
]);

/** The works most like the author's vote for their own authors, and so for wherever those publish. */
export const peers = spread({
  obstacle: withoutAuthors,
  seed: votersOf(vote),
  route(view) {
    const network = networkOf(view, recency);
    return {
      candidates: network.candidates,
      works: network.works,
      steps: [bylinesOf(view), toOwnVenues(network)],
    };
  },
});

/** Where the text classifier would send each of the author's latest works. One at a time, no side interest is lost. */
export const latestPapers: Method<SavedText> = {
  train: (view) => trainOnce(text, view) as Promise<Trained<SavedText>>,
  async load(parts) {
    const { classify, close } = await openText(parts);
    return {
      close,
      async score({ given: { history = [] }, index }) {
        const { indices, values } = byRecency(history.slice(-latestWorks.most), latestWorks.halfLifeWorks);
        let sum: Float32Array | undefined;
        const vectors = index.vectorsOf(indices);
        for (const at of indices.keys()) {
          const scores = await classify(rowOf(vectors, at));
          if (!scores) continue;
          sum ??= new Float32Array(scores.length);
          for (let venue = 0; venue < sum.length; venue++)
            sum[venue]! += values[at]! * scores[venue]! ** latestWorks.power;
        }
        return sum;
      },
    };
  },
};

interface Visit {
  venue: number;
  year: number;
}

/** From venue to venue: the weight of those who had published in the one when they first tried the other. */
export function movesIn(view: CorpusView, venues: Int32Array): SparseMatrix {
  const places = positionsOf(venues);
  const careers = new Map<number, Visit[]>();
  for (const { year, links } of view.works) {
    if (year === undefined || links.venue === undefined) continue;
    const visit = { venue: places.get(links.venue)!, year };
    for (const author of links.authors) append(careers, author, visit);
  }

  // A row for each move in both: where it came from, and where it went.
  const [from, to] = [new SparseBuilder(), new SparseBuilder()];
  for (const career of careers.values()) {
    const tried = new Set<number>();
    for (const [at, { venue, year }] of career.sort((a, b) => a.year - b.year).entries()) {
      if (tried.has(venue)) continue;
      tried.add(venue);
      const earlier = career
        .slice(Math.max(0, at - movesRemembered), at)
        .filter((visit) => visit.year < year);
      if (earlier.length === 0) continue;
      for (const visit of earlier) from.add(visit.venue, 1 / earlier.length);
      to.add(venue, weightByAge(year, view, recency));
      from.endRow();
      to.endRow();
    }
  }
  return multiply(transpose(from.finish(venues.length)), to.finish(venues.length));
}
