import { PIECE, roomFor, type Piece } from "./pieces.js";
import type { SparseVector } from "./sparse.js";

/** So many scores, and how to copy some of them into a piece. It says whether it has put their positions there too. */
interface Source {
  length: number;
  fill(piece: Piece, start: number, end: number): boolean;
}

/** The positions of the `k` highest scores above zero, best first; of equal scores, the earlier. */
export function topK(scores: Float32Array | SparseVector, k: number): number[] {
  return positionsOf(leadersOf(sourceOf(scores), k));
}

/** The same, among only these positions. */
export function topKAmong(positions: number[], scores: Float32Array, k: number): number[] {
  const fill: Source["fill"] = ({ pieceColumns, pieceValues }, start, end) => {
    for (let at = start; at < end; at++)
      pieceValues[at - start] = scores[(pieceColumns[at - start] = positions[at]!)]!;
    return true;
  };
  return positionsOf(leadersOf({ length: positions.length, fill }, k));
}

/** As `topK`, with their scores. */
export function topEntries(scores: Float32Array | SparseVector, k: number): SparseVector {
  const { leaders, found } = leadersOf(sourceOf(scores), k);
  const [indices, bits] = [new Int32Array(found), new Int32Array(found)];
  for (let rank = 0; rank < found; rank++) {
    indices[rank] = ~leaders[2 * rank]!;
    bits[rank] = leaders[2 * rank + 1]!;
  }
  return { indices, values: new Float32Array(bits.buffer) };
}

function sourceOf(scores: Float32Array | SparseVector): Source {
  const [values, indices] = scores instanceof Float32Array ? [scores] : [scores.values, scores.indices];
  return {
    length: values.length,
    fill({ pieceColumns, pieceValues }, start, end) {
      const isWhole = end - start === values.length;
      pieceValues.set(isWhole ? values : values.subarray(start, end));
      if (indices) pieceColumns.set(isWhole ? indices : indices.subarray(start, end));
      return indices !== undefined;
    },
  };
}

/** Each leader is two numbers: the complement of its position, and the bits of its score. They hold until the next call. */
function leadersOf(source: Source, k: number): { leaders: Int32Array; found: number } {
  const size = Math.min(k, source.length);
  const { kernels, shared } = roomFor(0, size);
  const leaders = shared.leaders.fill(0, 0, 2 * size);
  // Backwards, because recent works come last and tend to score higher, and each new leader costs time.
  for (let end = source.length; end > 0; end -= PIECE) {
    const start = Math.max(0, end - PIECE);
    const hasPositions = source.fill(shared, start, end);
    kernels.offerPiece(end - start, hasPositions ? -1 : start, size);
  }
  kernels.rankLeaders(size);
  let found = size;
  while (found > 0 && leaders[2 * found - 1] === 0) found--;
  return { leaders, found };
}

function positionsOf({ leaders, found }: ReturnType<typeof leadersOf>): number[] {
  const positions = [];
  for (let rank = 0; rank < found; rank++) positions.push(~leaders[2 * rank]!);
  return positions;
}
