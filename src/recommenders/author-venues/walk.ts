// A random walk with restart on the co-publication network (Yu et al. 2018, equation 2).
import type { CorpusView } from "../../corpus/view.js";
import { Push } from "../../math/push.js";
import { appendRow } from "../../math/rows.js";
import {
  heightOf,
  rescaled,
  rowOf,
  SparseBuilder,
  transpose,
  type SparseMatrix,
  type SparseVector,
} from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import type { Method } from "../contract.js";
import { startOf, withoutAuthors, type Network } from "./network.js";

/** The network as one square matrix, in which the people come first and then the venues. */
export interface Graph extends Pick<Network, "candidates" | "works"> {
  edges: SparseMatrix;
}

export interface Walk {
  /** The chance of taking another step rather than starting again. */
  damping: number;
  /** Of the push from a query's authors. */
  tolerance: number;
  /** Of the push from a venue, as a share of what each of its authors starts with. */
  venueTolerance: number;
  mostShortcuts: number;
}

export type SavedGraph = SparseMatrix & { people: number };

/** `transitionsOf` gives the chance of each step. */
export function walk(transitionsOf: (view: CorpusView) => Graph, parameters: Walk): Method<SavedGraph> {
  return {
    obstacle: withoutAuthors,
    train(view) {
      const { candidates, works, edges } = transitionsOf(view);
      const people = edges.width - candidates.length;
      const steps = rescaled(edges, () => parameters.damping);
      return { candidates, works, parts: { ...withShortcuts(steps, people, parameters), people } };
    },
    load({ people, ...steps }) {
      const push = new Push(steps);
      return {
        score: (question) =>
          atVenues(push.from(startOf(question, people), parameters.tolerance), people, steps.width),
      };
    },
  };
}

/** `weigh` turns the weight of the works behind an edge into that of the edge. */
export function graphOf(
  { candidates, works, published, coauthors }: Network,
  weigh: (frequency: number, relation: "venue" | "coauthor") => number,
): Graph {
  const people = coauthors.width;
  const contributors = transpose(published);
  const edges = new SparseBuilder();
  const link = (matrix: SparseMatrix, row: number, offset: number, relation: "venue" | "coauthor"): void => {
    for (let at = matrix.starts[row]!; at < matrix.starts[row + 1]!; at++)
      edges.add(offset + matrix.indices[at]!, weigh(matrix.values[at]!, relation));
  };
  for (let person = 0; person < people; person++) {
    link(coauthors, person, 0, "coauthor");
    link(published, person, people, "venue");
    edges.endRow();
  }
  for (let venue = 0; venue < candidates.length; venue++) {
    link(contributors, venue, 0, "venue");
    edges.endRow();
  }
  return { candidates, works, edges: edges.finish(people + candidates.length) };
}

/**
 * A venue has edges to thousands of people, which no query can afford to follow. They are replaced by edges to the
 * venues that a walker who leaves it comes to next, which leaves every venue's visits as they were.
 */
function withShortcuts(steps: SparseMatrix, people: number, parameters: Walk): SparseMatrix {
  const ownEdges = steps.starts[people]!;
  const untilVenue = new Push({ ...steps, starts: steps.starts.map((start) => Math.min(start, ownEdges)) });
  const shortened = new SparseBuilder();
  for (let node = 0; node < people; node++) appendRow(shortened, rowOf(steps, node));
  for (let node = people; node < heightOf(steps); node++) {
    const own = rowOf(steps, node);
    const visits = untilVenue.from(own, parameters.venueTolerance / own.indices.length);
    const next = atVenues(visits, people, steps.width);
    for (const venue of topK(next, parameters.mostShortcuts)) shortened.add(people + venue, next[venue]!);
    shortened.endRow();
  }
  return shortened.finish(steps.width);
}

function atVenues({ indices, values }: SparseVector, people: number, nodes: number): Float32Array {
  const scores = new Float32Array(nodes - people);
  for (let at = 0; at < indices.length; at++)
    if (indices[at]! >= people) scores[indices[at]! - people] = values[at]!;
  return scores;
}
