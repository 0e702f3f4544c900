// The pass over the postings of a query's terms, which is most of the time of an answer on a large site.
import { PIECE, roomFor } from "./pieces.js";
import type { SparseMatrix, SparseVector } from "./sparse.js";

/** As `sumRows`, and twice as fast where the rows have thousands of entries. */
export function sumLongRows(
  vector: SparseVector,
  { starts, indices, values, width }: SparseMatrix,
): Float32Array {
  const { kernels, shared } = roomFor(width, 0);
  const sum = shared.rowSum.subarray(0, width).fill(0);
  vector.indices.forEach((row, entry) => {
    for (let from = starts[row]!, end = starts[row + 1]!; from < end; from += PIECE) {
      const to = Math.min(end, from + PIECE);
      shared.pieceColumns.set(indices.subarray(from, to));
      shared.pieceValues.set(values.subarray(from, to));
      kernels.addPiece(to - from, vector.values[entry]!);
    }
  });
  return sum.slice();
}
