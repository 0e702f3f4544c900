// Most walks reach a few hundred of a million works. Given without their zeros, their scores cost no more than that.
import { sumRows, takeEntries, takeValues, type SparseMatrix, type SparseVector } from "./sparse.js";

/** Each position at most once, in any order. */
export type SparseScores = SparseVector & { width: number };

/** A number for each position, such as each candidate of a model. */
export type Scores = Float32Array | SparseScores;

/** All zeros between calls. Whoever writes to it clears it before returning, and never waits in between. */
let slate = new Float32Array();

function slateOf(width: number): Float32Array {
  return slate.length >= width ? slate : (slate = new Float32Array(width));
}

export function isDense(scores: Scores): scores is Float32Array {
  return scores instanceof Float32Array;
}

export function denseOf(scores: Scores): Float32Array {
  return isDense(scores) ? scores : written(scores, new Float32Array(scores.width));
}

/** The entries above zero. */
export function sparseOf(scores: Scores): SparseVector {
  if (!isDense(scores)) return scores;
  const positions = [];
  for (let at = 0; at < scores.length; at++) if (scores[at]! > 0) positions.push(at);
  return takeEntries(scores, positions);
}

/** The scores at these positions, in their order. */
export function scoresAt(scores: Scores, positions: number[]): Float32Array {
  return withDense(scores, (dense) => takeValues(dense, positions));
}

/** Lends the scores, with their zeros and perhaps more after them, to `read`, which must not call this module. */
export function withDense<Value>(scores: Scores, read: (dense: Float32Array) => Value): Value {
  if (isDense(scores)) return read(scores);
  const dense = written(scores, slateOf(scores.width));
  const value = read(dense);
  for (let at = 0; at < scores.indices.length; at++) dense[scores.indices[at]!] = 0;
  return value;
}

/** The scores with zeros at these positions. The scores themselves are left as they are. */
export function without(positions: number[], scores: Float32Array): Float32Array;
export function without(positions: number[], scores: Scores): Scores;
export function without(positions: number[], scores: Scores): Scores {
  if (isDense(scores) ? !positions.some((position) => scores[position]) : positions.length === 0)
    return scores;
  const rest = isDense(scores) ? scores.slice() : written(scores, slateOf(scores.width));
  for (let at = 0; at < positions.length; at++) rest[positions[at]!] = 0;
  return isDense(scores) ? rest : lifted(scores.indices, scores.width);
}

/** As `sumRows`, in time that depends on the rows summed and not on the width. */
export function sumFewRows(vector: SparseVector, matrix: SparseMatrix): Scores {
  const { starts, indices, values, width } = matrix;
  let entries = 0;
  // A row beyond the matrix is empty.
  for (const row of vector.indices) entries += starts[row + 1]! - starts[row]! || 0;
  if (entries >= width) return sumRows(vector, matrix);

  const sum = slateOf(width);
  const reached = new Int32Array(entries);
  let size = 0;
  for (let entry = 0; entry < vector.indices.length; entry++) {
    const row = vector.indices[entry]!;
    const factor = vector.values[entry]!;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) {
      const column = indices[at]!;
      // Every column is noted but only a new one kept, which spares a branch that cannot be predicted.
      reached[size] = column;
      size += Number(sum[column] === 0);
      sum[column]! += factor * values[at]!;
    }
  }
  return lifted(reached.subarray(0, size), width);
}

function written({ indices, values }: SparseVector, dense: Float32Array): Float32Array {
  for (let at = 0; at < indices.length; at++) dense[indices[at]!] = values[at]!;
  return dense;
}

/** Takes these entries off the slate. */
function lifted(positions: Int32Array, width: number): SparseScores {
  const [from, indices, values] = [slate, positions.slice(), new Float32Array(positions.length)];
  let size = 0;
  for (let at = 0; at < positions.length; at++) {
    const position = positions[at]!;
    if (from[position] === 0) continue;
    indices[size] = position;
    values[size++] = from[position]!;
    from[position] = 0;
  }
  return { indices: indices.subarray(0, size), values: values.subarray(0, size), width };
}
