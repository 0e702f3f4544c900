// Local push (Andersen, Chung and Lang 2006): a walk's visits, worked out only where they are not negligible.
import { heightOf, type SparseMatrix, type SparseVector } from "./sparse.js";

/** Solves `visits = start + visits × steps`, for a square matrix whose rows each sum to less than one. */
export class Push {
  private readonly visits: Float64Array;
  /** Of a node's visits, those that have yet to be passed on. */
  private readonly waiting: Float64Array;

  constructor(private readonly steps: SparseMatrix) {
    this.visits = new Float64Array(heightOf(steps));
    this.waiting = new Float64Array(heightOf(steps));
  }

  /**
   * A node passes its visits on once they come to more than `tolerance` for each of its edges.
   * So the time depends on the tolerance, and not on the size of the graph.
   */
  from(start: SparseVector, tolerance: number): SparseVector {
    const { visits, waiting } = this;
    const { starts, indices, values } = this.steps;
    const reached: number[] = [];
    const queue: number[] = [];
    const arrive = (node: number, amount: number): void => {
      if (amount <= 0) return;
      if (visits[node] === 0) reached.push(node);
      visits[node]! += amount;
      const bar = tolerance * (starts[node + 1]! - starts[node]!);
      const before = waiting[node]!;
      if ((waiting[node] = before + amount) > bar && before <= bar) queue.push(node);
    };

    start.indices.forEach((node, at) => arrive(node, start.values[at]!));
    for (let next = 0; next < queue.length; next++) {
      const node = queue[next]!;
      const amount = waiting[node]!;
      waiting[node] = 0;
      for (let at = starts[node]!, end = starts[node + 1]!; at < end; at++)
        arrive(indices[at]!, amount * values[at]!);
    }

    const result = { indices: Int32Array.from(reached), values: new Float32Array(reached.length) };
    reached.forEach((node, at) => {
      result.values[at] = visits[node]!;
      visits[node] = waiting[node] = 0;
    });
    return result;
  }
}
