// For matrices whose rows have their entries in ascending order, as every transpose has.
import { heightOf, SparseBuilder, takeRows, transpose, type SparseMatrix } from "./sparse.js";

/** Searching a row for one column costs about as much as reading this many of its entries. */
const ENTRIES_PER_SEARCH = 8;

/** These columns as rows, without transposing the rest. */
export function takeColumns(matrix: SparseMatrix, columns: number[]): SparseMatrix {
  const { starts, indices, values } = matrix;
  const wanted = Int32Array.from(new Set(columns)).sort();
  const isWanted = new Uint8Array(matrix.width);
  for (const column of wanted) isWanted[column] = 1;
  const placeOf = (column: number): number => firstFrom(column, wanted, 0, wanted.length);

  const taken = new SparseBuilder();
  for (let row = 0; row < heightOf(matrix); row++) {
    const end = starts[row + 1]!;
    let at = starts[row]!;
    if (end - at < ENTRIES_PER_SEARCH * wanted.length) {
      for (; at < end; at++) if (isWanted[indices[at]!]) taken.add(placeOf(indices[at]!), values[at]!);
    } else {
      for (let place = 0; place < wanted.length; place++) {
        at = firstFrom(wanted[place]!, indices, at, end);
        if (at < end && indices[at] === wanted[place]) taken.add(place, values[at]!);
      }
    }
    taken.endRow();
  }
  return takeRows(transpose(taken.finish(wanted.length)), columns.map(placeOf));
}

export function entryOf({ starts, indices, values }: SparseMatrix, row: number, column: number): number {
  const at = firstFrom(column, indices, starts[row]!, starts[row + 1]!);
  return at < starts[row + 1]! && indices[at] === column ? values[at]! : 0;
}

/** By bisection. The sign of a difference chooses the half, because a branch could not be predicted. */
function firstFrom(value: number, ascending: Int32Array, low: number, high: number): number {
  let size = high - low;
  for (let half = size >> 1; half > 0; size -= half, half = size >> 1)
    low += half & ((ascending[low + half]! - value) >> 31);
  return size > 0 && ascending[low]! < value ? low + 1 : low;
}
