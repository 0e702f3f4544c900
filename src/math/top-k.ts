import { PIECE, roomFor, type Piece } from "./pieces.js";
import type { SparseVector } from "./sparse.js";

/** Copies the scores from `start` up to `end` into a piece. Says whether it has put their positions there too. */
type Fill = (piece: Piece, start: number, end: number) => boolean;

/**
 * The positions of the `k` highest scores above zero, best first; of equal scores, the earlier.
 * `among` narrows the search to those positions.
 */
export function topK(scores: Float32Array, k: number, among?: ArrayLike<number>): number[] {
  if (!among) {
    return leadersOf(scores.length, k, ({ pieceValues }, start, end) => {
      pieceValues.set(end - start < scores.length ? scores.subarray(start, end) : scores);
      return false;
    });
  }
  return leadersOf(among.length, k, ({ pieceColumns, pieceValues }, start, end) => {
    for (let at = start; at < end; at++)
      pieceValues[at - start] = scores[(pieceColumns[at - start] = among[at]!)]!;
    return true;
  });
}

/** The same, for a vector given without its zeros. */
export function topKOfSparse({ indices, values }: SparseVector, k: number): number[] {
  return leadersOf(indices.length, k, ({ pieceColumns, pieceValues }, start, end) => {
    pieceColumns.set(indices.subarray(start, end));
    pieceValues.set(values.subarray(start, end));
    return true;
  });
}

function leadersOf(length: number, k: number, fill: Fill): number[] {
  const size = Math.min(k, length);
  const { kernels, shared } = roomFor(0, size);
  // Each leader is two numbers: the complement of its position, and its score.
  const leaders = shared.leaders.fill(0, 0, 2 * size);
  // Backwards, because recent works come last and tend to score higher, and each new leader costs time.
  for (let end = length; end > 0; end -= PIECE) {
    const start = Math.max(0, end - PIECE);
    const hasPositions = fill(shared, start, end);
    kernels.offerPiece(end - start, hasPositions ? -1 : start, size);
  }
  kernels.rankLeaders(size);
  const best = [];
  for (let rank = 0; rank < size && leaders[2 * rank + 1] !== 0; rank++) best.push(~leaders[2 * rank]!);
  return best;
}
