// Sums the rows of a sparse matrix, a piece at a time. ../pieces.ts lays it out.

/** A float for each column. */
export let rowSum: usize;
/** Part of a row: its columns (32 bits), and a float for each. */
export let pieceColumns: usize, pieceValues: usize;

/** rowSum += factor × piece */
export function addPiece(entries: u32, factor: f32): void {
  const sum = rowSum;
  const end = pieceColumns + <usize>entries * 4;
  let column = pieceColumns;
  let value = pieceValues;
  for (; column + 16 <= end; column += 16, value += 16) {
    const addends = f32x4.mul(f32x4.splat(factor), v128.load(value));
    addTo(sum, load<u32>(column), f32x4.extract_lane(addends, 0));
    addTo(sum, load<u32>(column, 4), f32x4.extract_lane(addends, 1));
    addTo(sum, load<u32>(column, 8), f32x4.extract_lane(addends, 2));
    addTo(sum, load<u32>(column, 12), f32x4.extract_lane(addends, 3));
  }
  for (; column < end; column += 4, value += 4) addTo(sum, load<u32>(column), factor * load<f32>(value));
}

function addTo(sum: usize, column: u32, addend: f32): void {
  const cell = sum + <usize>column * 4;
  store<f32>(cell, load<f32>(cell) + addend);
}
