/** Rows are read in blocks of four vectors of four floats, so they are padded to a multiple of 16 floats. */
const BLOCK_BYTES: usize = 64;

/** Room for one padded row. */
export let sums: usize;

/**
 * Outcome i, in proportion to first[i] × second[i] × scales[i], for a `chance` that is uniform in [0, 1).
 * Each of four lanes keeps a running sum of every fourth weight. A random point falls in one lane, and the number
 * of that lane's sums below it gives the outcome. No branch depends on the weights.
 */
export function draw(first: usize, second: usize, scales: usize, outcomes: u32, chance: f32): u32 {
  const bytes = <usize>outcomes * 4;
  const running = sums;
  const zero = f32x4.splat(0);
  let sum = zero;
  for (let at: usize = 0; at < bytes; at += BLOCK_BYTES) {
    // Adding up within the block first keeps the chain of additions that wait on each other short.
    const one = weightsAt(first + at, second + at, scales + at);
    v128.store(running + at, f32x4.add(sum, one));
    const two = f32x4.add(one, weightsAt(first + at + 16, second + at + 16, scales + at + 16));
    v128.store(running + at, f32x4.add(sum, two), 16);
    const three = f32x4.add(two, weightsAt(first + at + 32, second + at + 32, scales + at + 32));
    v128.store(running + at, f32x4.add(sum, three), 32);
    sum = f32x4.add(sum, f32x4.add(three, weightsAt(first + at + 48, second + at + 48, scales + at + 48)));
    v128.store(running + at, sum, 48);
  }

  // Where each lane ends, if they are laid end to end; then the point, as seen from the start of each.
  let ends = f32x4.add(sum, v128.shuffle<f32>(zero, sum, 0, 4, 5, 6));
  ends = f32x4.add(ends, v128.shuffle<f32>(zero, ends, 0, 0, 4, 5));
  const point = f32x4.splat(chance * f32x4.extract_lane(ends, 3));
  const lane = popcnt(i32x4.bitmask(f32x4.le(ends, point)));
  const points = f32x4.sub(point, f32x4.sub(ends, sum));

  // A comparison gives -1 where it holds.
  let below = zero;
  for (let at = running; at < running + bytes; at += BLOCK_BYTES) {
    const early = i32x4.add(f32x4.le(v128.load(at), points), f32x4.le(v128.load(at, 16), points));
    const late = i32x4.add(f32x4.le(v128.load(at, 32), points), f32x4.le(v128.load(at, 48), points));
    below = i32x4.sub(below, i32x4.add(early, late));
  }
  v128.store(running, below);
  const outcome = lane + 4 * load<u32>(running + 4 * lane);
  // Rounding puts one point in millions past the end.
  return <u32>outcome < outcomes ? outcome : 0;
}

function weightsAt(first: usize, second: usize, scales: usize): v128 {
  return f32x4.mul(v128.load(first), f32x4.mul(v128.load(second), v128.load(scales)));
}
