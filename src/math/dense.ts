// Dense matrices, laid out row after row.
import { normalise } from "./sparse.js";

export function stacked(rows: Float32Array[], width: number): Float32Array {
  const values = new Float32Array(rows.length * width);
  rows.forEach((row, at) => values.set(row, at * width));
  return values;
}

/** A matrix with rows of this width, turned round. */
export function transposed<Values extends Float32Array | Int8Array>(values: Values, width: number): Values {
  const turned = values.slice() as Values;
  const height = values.length / width;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      turned[column * height + row] = values[row * width + column]!;
  }
  return turned;
}

/** Each row as whole numbers from `-most` to `most`, and the scale that gives its values back. */
export function rounded(
  values: Float32Array,
  width: number,
  most = 127,
): { levels: Int8Array; scales: Float32Array } {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / width);
  for (let row = 0; row < scales.length; row++) {
    const [start, end] = [row * width, (row + 1) * width];
    let greatest = 0;
    for (let at = start; at < end; at++) greatest = Math.max(greatest, Math.abs(values[at]!));
    scales[row] = greatest / most;
    const factor = most / (greatest || 1);
    for (let at = start; at < end; at++) levels[at] = Math.floor(values[at]! * factor + 0.5);
  }
  return { levels, scales };
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

export function addTo(sum: Float32Array, values: Float32Array, factor = 1): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += factor * values[at]!;
}

/** The unit vector amid these, whatever their lengths. Zeros, if there are none. */
export function meanDirection(vectors: (Float32Array | Int8Array)[], dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (const vector of vectors) addTo(sum, unit(vector));
  return unit(sum);
}

export function unit(vector: Float32Array | Int8Array): Float32Array {
  const copy = new Float32Array(vector);
  normalise(copy);
  return copy;
}
