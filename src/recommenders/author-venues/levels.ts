// PAVE's third factor: a walker prefers neighbours of a like academic level (Yu et al. 2018, equations 1, 8 and 9).
import { heightOf, perRowSum, sumRows, type SparseMatrix } from "../../math/sparse.js";

const ITERATIONS = 20;

/**
 * Where a walker who restarts by `restart` is found: with an even one, PageRank.
 * `transitionsAt` gives the chance of each step, which may depend on the scores so far.
 */
export function rankScores(
  restart: Float32Array,
  damping: number,
  transitionsAt: (scores: Float32Array) => SparseMatrix,
): Float32Array {
  const everyNode = Int32Array.from(restart.keys());
  let scores = restart;
  for (let step = 0; step < ITERATIONS; step++) {
    const moved = sumRows({ indices: everyNode, values: scores }, transitionsAt(scores));
    for (let node = 0; node < moved.length; node++)
      moved[node] = damping * moved[node]! + (1 - damping) * restart[node]!;
    scores = moved;
  }
  return scores;
}

export function pageRank(transitions: SparseMatrix, damping: number): Float32Array {
  const even = new Float32Array(transitions.width).fill(1 / transitions.width);
  return rankScores(even, damping, () => transitions);
}

/** Equation 9 as printed: the step to the neighbour furthest in level is never taken, and its chance is lost. */
export function asPrinted(transitions: SparseMatrix, levels: Float32Array): SparseMatrix {
  return byLevel(transitions, levels, transitions.width, 0);
}

/** People are compared with people and venues with venues, no step falls below `floor`, and no chance is lost. */
export function withinKind(
  transitions: SparseMatrix,
  levels: Float32Array,
  people: number,
  floor: number,
): SparseMatrix {
  return perRowSum(byLevel(transitions, levels, people, floor));
}

/** Neighbours before and from `divide` are compared apart. Where no gap is wider than zero, all are alike. */
function byLevel(
  transitions: SparseMatrix,
  levels: Float32Array,
  divide: number,
  floor: number,
): SparseMatrix {
  const { starts, indices } = transitions;
  const values = transitions.values.slice();
  const widest = new Float64Array(2);
  for (let node = 0; node < heightOf(transitions); node++) {
    const gapAt = (at: number): number => Math.abs(levels[node]! - levels[indices[at]!]!);
    const kindAt = (at: number): number => Number(indices[at]! >= divide);
    widest.fill(0);
    for (let at = starts[node]!; at < starts[node + 1]!; at++)
      widest[kindAt(at)] = Math.max(widest[kindAt(at)]!, gapAt(at));
    for (let at = starts[node]!; at < starts[node + 1]!; at++)
      values[at]! *= 1 - ((1 - floor) * gapAt(at)) / (widest[kindAt(at)]! || 1);
  }
  return { ...transitions, values };
}
