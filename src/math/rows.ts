import { heightOf, rowOf, SparseBuilder, type SparseMatrix, type SparseVector } from "./sparse.js";
import { topK } from "./top-k.js";

export function appendRow(matrix: SparseBuilder, { indices, values }: SparseVector): void {
  for (let at = 0; at < indices.length; at++) matrix.add(indices[at]!, values[at]!);
  matrix.endRow();
}

/** The same entries, each with a value of one. */
export function presenceIn(matrix: SparseMatrix): SparseMatrix {
  return { ...matrix, values: new Float32Array(matrix.values.length).fill(1) };
}

/** The `most` highest entries of each row. */
export function strongestPerRow(matrix: SparseMatrix, most: number): SparseMatrix {
  const kept = new SparseBuilder();
  for (let row = 0; row < heightOf(matrix); row++) {
    const { indices, values } = rowOf(matrix, row);
    for (const at of values.length > most ? topK(values, most) : values.keys())
      kept.add(indices[at]!, values[at]!);
    kept.endRow();
  }
  return kept.finish(matrix.width);
}
