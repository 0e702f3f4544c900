// Sums the rows of a packed matrix, a piece at a time. ../pieces.ts lays it out.

/** A float for each column. */
export let rowSum: usize;
/** Part of a row or vector: its columns (32 bits), and a float for each. A packed row has both in the first. */
export let pieceColumns: usize, pieceValues: usize;

/** rowSum += factor × piece, for entries as ../packed.ts writes them. */
export function addPiece(entries: u32, columnBits: u32, factor: f32): void {
  const sum = rowSum;
  const mask: u32 = (1 << columnBits) - 1;
  const end = pieceColumns + <usize>entries * 4;
  let entry = pieceColumns;
  for (; entry + 16 <= end; entry += 16) {
    const units = f32x4.convert_i32x4_s(i32x4.shr_u(v128.load(entry), columnBits));
    const addends = f32x4.mul(f32x4.splat(factor), units);
    addTo(sum, load<u32>(entry) & mask, f32x4.extract_lane(addends, 0));
    addTo(sum, load<u32>(entry, 4) & mask, f32x4.extract_lane(addends, 1));
    addTo(sum, load<u32>(entry, 8) & mask, f32x4.extract_lane(addends, 2));
    addTo(sum, load<u32>(entry, 12) & mask, f32x4.extract_lane(addends, 3));
  }
  for (; entry < end; entry += 4)
    addTo(sum, load<u32>(entry) & mask, factor * <f32>(load<u32>(entry) >> columnBits));
}

function addTo(sum: usize, column: u32, addend: f32): void {
  const cell = sum + <usize>column * 4;
  store<f32>(cell, load<f32>(cell) + addend);
}
