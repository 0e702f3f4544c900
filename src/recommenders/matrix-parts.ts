import type { SparseMatrix } from "../math/sparse.js";
import type { Parts } from "./contract.js";

/** Sparse matrices by name, as a model's parts. */
export function partsOfMatrices(matrices: Record<string, SparseMatrix>): Parts {
  const parts: Parts = {};
  for (const [name, { starts, indices, values, width }] of Object.entries(matrices)) {
    parts[`${name}-starts`] = starts;
    parts[`${name}-indices`] = indices;
    parts[`${name}-values`] = values;
    parts[`${name}-width`] = width;
  }
  return parts;
}

export function matrixIn(parts: Parts, name: string): SparseMatrix {
  return {
    starts: parts[`${name}-starts`] as Int32Array,
    indices: parts[`${name}-indices`] as Int32Array,
    values: parts[`${name}-values`] as Float32Array,
    width: parts[`${name}-width`] as number,
  };
}
