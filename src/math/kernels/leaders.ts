// The highest of many scores. ../pieces.ts lays it out.
import { pieceColumns, pieceValues } from "./sparse";

/**
 * A binary heap with the weakest at its root. A key has a score in its upper half and the complement of its position
 * in the lower, so one comparison of integers orders two scores above zero and settles a tie. Zero is a free place.
 */
export let leaders: usize;

/** Offers the scores of a piece to a heap of `size` keys. Their positions run from `first` or, at -1, are its columns. */
export function offerPiece(entries: u32, first: i32, size: u32): void {
  let bar = f32x4.splat(load<f32>(leaders, 4));
  for (let four: u32 = 0; four < entries; four += 4) {
    const scores = v128.load(pieceValues + 4 * four);
    let hopeful = i32x4.bitmask(v128.and(f32x4.ge(scores, bar), f32x4.gt(scores, f32x4.splat(0))));
    for (; hopeful != 0; hopeful &= hopeful - 1) {
      const at = four + ctz(hopeful);
      if (at >= entries) return;
      const position: u32 = first < 0 ? load<u32>(pieceColumns + 4 * at) : first + at;
      const key = ((<u64>load<u32>(pieceValues + 4 * at)) << 32) | (<u64>~position);
      if (key > keyAt(0)) replaceRoot(key, size);
      bar = f32x4.splat(load<f32>(leaders, 4));
    }
  }
}

/** Sorts the heap, best first. */
export function rankLeaders(size: u32): void {
  while (size-- > 1) {
    const weakest = keyAt(0);
    replaceRoot(keyAt(size), size);
    store<u64>(leaders + 8 * size, weakest);
  }
}

function replaceRoot(key: u64, size: u32): void {
  let slot: u32 = 0;
  for (let child: u32 = 1; child < size; slot = child, child = 2 * slot + 1) {
    child += (<u32>(child + 1 < size)) & (<u32>(keyAt(child + 1) < keyAt(child)));
    if (keyAt(child) >= key) break;
    store<u64>(leaders + 8 * slot, keyAt(child));
  }
  store<u64>(leaders + 8 * slot, key);
}

function keyAt(slot: u32): u64 {
  return load<u64>(leaders + 8 * slot);
}
