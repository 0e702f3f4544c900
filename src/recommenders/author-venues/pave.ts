// PAVE (Yu et al. 2018): a walk biased by frequency, relation and academic level. See models/author-venues.md.
import definition from "../../../models/author-venues.json" with { type: "json" };
import { ScholarmatchError } from "../../common/errors.js";
import { oneOf } from "../../common/words.js";
import type { CorpusView } from "../../corpus/view.js";
import { perRowSum, type SparseMatrix } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { TIMELESS } from "../membership.js";
import { asPrinted, pageRank, rankScores, withinKind } from "./levels.js";
import { networkOf, startOf, withoutAuthors } from "./network.js";
import { graphOf, walk, type Graph, type SavedGraph, type Walk } from "./walk.js";

/** The readings of the paper's level term. */
export const LEVELS = ["within-kind", "global", "personal", "none"];

export interface Pave extends Walk {
  /** The power of its count of works that an edge weighs: 1 in the paper, and 0 to leave frequency out. */
  frequency: number;
  relation: { venue: number; coauthor: number };
  level: string;
  levelFloor: number;
}

export const PAVE: Pave = { ...definition.walk, ...definition.methods.pave };

export function paveWith(changes: Partial<Pave> = {}): Method<SavedGraph> {
  const parameters = { ...PAVE, ...changes };
  if (parameters.level === "personal") return personalWalk(parameters);
  return walk((view) => {
    const graph = weighted(view, parameters);
    return { ...graph, edges: levelled(graph, parameters) };
  }, parameters);
}

/** Equations 6 and 7, as the chance of each step. */
function weighted(view: CorpusView, { frequency, relation }: Pave): Graph {
  const graph = graphOf(networkOf(view, TIMELESS), (count, kind) => relation[kind] * count ** frequency);
  return { ...graph, edges: perRowSum(graph.edges) };
}

function levelled({ edges, candidates }: Graph, { level, levelFloor, damping }: Pave): SparseMatrix {
  if (level === "none") return edges;
  if (level === "global") return asPrinted(edges, pageRank(edges, damping));
  if (level === "within-kind")
    return withinKind(edges, pageRank(edges, damping), edges.width - candidates.length, levelFloor);
  throw new ScholarmatchError(
    `There is no level "${level}" in models/author-venues.json; choose ${oneOf(LEVELS)}.`,
  );
}

/** Levels are the walker's own scores, so every step of every query weighs the whole network anew. */
function personalWalk(parameters: Pave): Method<SavedGraph> {
  return {
    obstacle: withoutAuthors,
    train(view) {
      const { candidates, works, edges } = weighted(view, parameters);
      return { candidates, works, parts: { ...edges, people: edges.width - candidates.length } };
    },
    load: ({ people, ...edges }) => ({
      score(question) {
        const { indices, values } = startOf(question, people);
        const restart = new Float32Array(edges.width);
        indices.forEach((author, at) => (restart[author] = values[at]!));
        // At the start every neighbour is furthest in level, so a levelled first step would lead nowhere.
        const stepsAt = (scores: Float32Array): SparseMatrix =>
          scores === restart ? edges : asPrinted(edges, scores);
        return rankScores(restart, parameters.damping, stepsAt).slice(people);
      },
    }),
  };
}
