import { PIECE, roomFor } from "./pieces.js";
import { takeEntries, type SparseVector } from "./sparse.js";

/**
 * The positions of the `k` highest scores above zero, best first; of equal scores, the earlier.
 * `among` narrows the search to those positions.
 */
export function topK(scores: Float32Array, k: number, among?: ArrayLike<number>): number[] {
  return among ? topKOfSparse(takeEntries(scores, among), k) : leadersOf(scores, k);
}

/** The same, for a vector given without its zeros. */
export function topKOfSparse({ indices, values }: SparseVector, k: number): number[] {
  return leadersOf(values, k, indices);
}

function leadersOf(scores: Float32Array, k: number, positions?: Int32Array): number[] {
  const size = Math.min(k, scores.length);
  const { kernels, shared } = roomFor(0, size);
  // Each leader is two numbers: the complement of its position, and its score.
  const leaders = shared.leaders.fill(0, 0, 2 * size);
  // Backwards, because recent works come last and tend to score higher, and each new leader costs time.
  for (let end = scores.length; end > 0; end -= PIECE) {
    const start = Math.max(0, end - PIECE);
    shared.pieceValues.set(scores.length > PIECE ? scores.subarray(start, end) : scores);
    if (positions) shared.pieceColumns.set(positions.subarray(start, end));
    kernels.offerPiece(end - start, positions ? -1 : start, size);
  }
  kernels.rankLeaders(size);
  const best = [];
  for (let rank = 0; rank < size && leaders[2 * rank + 1] !== 0; rank++) best.push(~leaders[2 * rank]!);
  return best;
}
