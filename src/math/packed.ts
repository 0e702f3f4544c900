// The pass over the postings of a query's terms is most of the time of an answer, and it waits on memory.
// So these matrices hold an entry in half the usual room.
import { PIECE, roomFor } from "./pieces.js";
import { columnStartsOf, heightOf, type SparseMatrix, type SparseVector } from "./sparse.js";

/**
 * Compressed rows of values above zero. An entry has its column in as many low bits as the width needs, and its value
 * in the others, as a whole number of `unit`s. A million columns leave 4,095 steps up to the highest value.
 */
export type PackedMatrix = { starts: Int32Array; entries: Int32Array; width: number; unit: number };

export function pack({ starts, indices, values, width }: SparseMatrix): PackedMatrix {
  const bits = columnBitsOf(width);
  const unit = unitOf(values, bits);
  const entries = new Int32Array(indices.length);
  for (let at = 0; at < entries.length; at++) entries[at] = entryOf(indices[at]!, values[at]! / unit, bits);
  return { starts, entries, width, unit };
}

/** `pack(transpose(matrix))`, without the matrix in between. */
export function packColumns(matrix: SparseMatrix): PackedMatrix {
  const { indices, values } = matrix;
  const width = heightOf(matrix);
  const bits = columnBitsOf(width);
  const unit = unitOf(values, bits);
  const starts = columnStartsOf(matrix);
  const next = starts.slice();
  const entries = new Int32Array(indices.length);
  for (let row = 0; row < width; row++) {
    for (let at = matrix.starts[row]!, end = matrix.starts[row + 1]!; at < end; at++)
      entries[next[indices[at]!]!++] = entryOf(row, values[at]! / unit, bits);
  }
  return { starts, entries, width, unit };
}

export function unpackRows(matrix: PackedMatrix, rows: ArrayLike<number>): SparseMatrix {
  const { entries, width, unit } = matrix;
  const bits = columnBitsOf(width);
  const starts = new Int32Array(rows.length + 1);
  for (let row = 0; row < rows.length; row++)
    starts[row + 1] = starts[row]! + matrix.starts[rows[row]! + 1]! - matrix.starts[rows[row]!]!;
  const indices = new Int32Array(starts[rows.length]!);
  const values = new Float32Array(indices.length);
  for (let row = 0; row < rows.length; row++) {
    for (let to = starts[row]!, from = matrix.starts[rows[row]!]!; to < starts[row + 1]!; to++, from++) {
      indices[to] = entries[from]! & ((1 << bits) - 1);
      values[to] = (entries[from]! >>> bits) * unit;
    }
  }
  return { starts, indices, values, width };
}

/** vector × matrix, as `sumRows`. */
export function sumPackedRows(
  vector: SparseVector,
  { starts, entries, width, unit }: PackedMatrix,
): Float32Array {
  const { kernels, shared } = roomFor(width, 0);
  const bits = columnBitsOf(width);
  const sum = shared.rowSum.subarray(0, width).fill(0);
  vector.indices.forEach((row, at) => {
    for (let from = starts[row]!, end = starts[row + 1]!; from < end; from += PIECE) {
      const to = Math.min(end, from + PIECE);
      shared.pieceColumns.set(entries.subarray(from, to));
      kernels.addPiece(to - from, bits, vector.values[at]! * unit);
    }
  });
  return sum.slice();
}

/** At least eight, since a float tells no more than 2²⁴ steps apart. */
function columnBitsOf(width: number): number {
  return Math.max(8, 32 - Math.clz32(width));
}

function unitOf(values: Float32Array, columnBits: number): number {
  let highest = 0;
  for (let at = 0; at < values.length; at++) if (values[at]! > highest) highest = values[at]!;
  return highest / (2 ** (32 - columnBits) - 1);
}

/** No value is rounded away altogether. */
function entryOf(column: number, units: number, columnBits: number): number {
  return (((units + 0.5) | 0 || 1) << columnBits) | column;
}
