// A dense matrix against sparse vectors, for gradient descent. ../layer.ts lays it out.

/** `height` rows of `rowBytes` each, and one such row of `cells`. Rows past `height` count as zero. */
export let matrix: usize, height: u32, rowBytes: usize, cells: usize;
/** A sparse vector: the rows that it names (32 bits), and a float for each. */
export let entryRows: usize, entryValues: usize;

function rowAt(entry: u32): u32 {
  return load<u32>(entryRows + 4 * entry);
}

/** target += factor × source, over one padded row. */
function addScaled(target: usize, source: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (const end = target + rowBytes; target < end; target += 64, source += 64) {
    v128.store(target, f32x4.add(v128.load(target), f32x4.mul(factors, v128.load(source))));
    v128.store(target, f32x4.add(v128.load(target, 16), f32x4.mul(factors, v128.load(source, 16))), 16);
    v128.store(target, f32x4.add(v128.load(target, 32), f32x4.mul(factors, v128.load(source, 32))), 32);
    v128.store(target, f32x4.add(v128.load(target, 48), f32x4.mul(factors, v128.load(source, 48))), 48);
  }
}

/** cells += vector × matrix */
export function gatherRows(entries: u32): void {
  for (let entry: u32 = 0; entry < entries; entry++) {
    if (rowAt(entry) < height)
      addScaled(cells, matrix + <usize>rowAt(entry) * rowBytes, load<f32>(entryValues + 4 * entry));
  }
}

/** matrix += factor × vectorᵀ × cells */
export function scatterRows(entries: u32, factor: f32): void {
  for (let entry: u32 = 0; entry < entries; entry++) {
    if (rowAt(entry) < height)
      addScaled(matrix + <usize>rowAt(entry) * rowBytes, cells, factor * load<f32>(entryValues + 4 * entry));
  }
}

/** Replaces each value of the vector by the dot product of its row with the cells. */
export function dotRows(entries: u32): void {
  for (let entry: u32 = 0; entry < entries; entry++) {
    const row = matrix + <usize>rowAt(entry) * rowBytes;
    let even = f32x4.splat(0);
    let odd = even;
    for (let at: usize = 0; at < rowBytes; at += 32) {
      even = f32x4.add(even, f32x4.mul(v128.load(row + at), v128.load(cells + at)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(row + at, 16), v128.load(cells + at, 16)));
    }
    const four = f32x4.add(even, odd);
    const two = f32x4.add(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
    store<f32>(entryValues + 4 * entry, f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1));
  }
}
