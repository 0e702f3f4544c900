export type SparseVector = { indices: Int32Array; values: Float32Array };

/** Compressed rows: the entries of row r lie from `starts[r]` up to `starts[r + 1]`. */
export type SparseMatrix = SparseVector & { starts: Int32Array; width: number };

export function heightOf(matrix: SparseMatrix): number {
  return matrix.starts.length - 1;
}

/** The row itself, not a copy. */
export function rowOf({ starts, indices, values }: SparseMatrix, row: number): SparseVector {
  return {
    indices: indices.subarray(starts[row], starts[row + 1]),
    values: values.subarray(starts[row], starts[row + 1]),
  };
}

/** A copy of some rows. */
export function takeRows(matrix: SparseMatrix, rows: number[]): SparseMatrix {
  const starts = new Int32Array(rows.length + 1);
  rows.forEach((row, at) => (starts[at + 1] = starts[at]! + matrix.starts[row + 1]! - matrix.starts[row]!));
  const size = starts[rows.length]!;
  const taken = {
    starts,
    indices: new Int32Array(size),
    values: new Float32Array(size),
    width: matrix.width,
  };
  rows.forEach((row, at) => {
    const { indices, values } = rowOf(matrix, row);
    taken.indices.set(indices, starts[at]);
    taken.values.set(values, starts[at]);
  });
  return taken;
}

/** The values of a dense vector at these positions. */
export function takeValues(dense: Float32Array, positions: ArrayLike<number>): Float32Array {
  const values = new Float32Array(positions.length);
  for (let at = 0; at < values.length; at++) values[at] = dense[positions[at]!]!;
  return values;
}

/** The same, with the positions. */
export function takeEntries(dense: Float32Array, positions: ArrayLike<number>): SparseVector {
  return { indices: new Int32Array(positions), values: takeValues(dense, positions) };
}

export function lengthOf(values: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at]! ** 2;
  return Math.sqrt(squares);
}

/** Scales to unit length, in place. */
export function normalise(values: Float32Array): void {
  const length = lengthOf(values) || 1;
  for (let at = 0; at < values.length; at++) values[at]! /= length;
}

/** A row for each list, holding 1 in each column that it names. */
export function incidenceOf(lists: Iterable<Iterable<number>>, width: number): SparseMatrix {
  const builder = new SparseBuilder();
  for (const list of lists) {
    for (const column of list) builder.add(column, 1);
    builder.endRow();
  }
  return builder.finish(width);
}

/** The same entries, each times a factor for its row and one for its column. */
export function rescaled(
  matrix: SparseMatrix,
  byRow: (row: number) => number,
  byColumn: (column: number) => number = () => 1,
): SparseMatrix {
  const { starts, indices } = matrix;
  const values = matrix.values.slice();
  for (let row = 0; row < heightOf(matrix); row++) {
    const factor = byRow(row);
    for (let at = starts[row]!; at < starts[row + 1]!; at++) values[at]! *= factor * byColumn(indices[at]!);
  }
  return { ...matrix, values };
}

export function rowSums(matrix: SparseMatrix): Float32Array {
  return dotRows(matrix, new Float32Array(matrix.width).fill(1));
}

export function columnSums({ indices, values, width }: SparseMatrix): Float32Array {
  const sums = new Float64Array(width);
  for (let at = 0; at < indices.length; at++) sums[indices[at]!]! += values[at]!;
  return new Float32Array(sums);
}

/** Each row divided by a power of its sum: 1 makes it a distribution. */
export function perRowSum(matrix: SparseMatrix, power = 1): SparseMatrix {
  const sums = rowSums(matrix);
  return rescaled(matrix, (row) => (sums[row]! || 1) ** -power);
}

/** The `starts` of its transpose. */
export function columnStartsOf({ indices, width }: SparseMatrix): Int32Array {
  const starts = new Int32Array(width + 1);
  for (let at = 0; at < indices.length; at++) starts[indices[at]! + 1]!++;
  for (let column = 0; column < width; column++) starts[column + 1]! += starts[column]!;
  return starts;
}

export function transpose(matrix: SparseMatrix): SparseMatrix {
  const starts = columnStartsOf(matrix);
  const next = starts.slice();
  const indices = new Int32Array(matrix.indices.length);
  const values = new Float32Array(matrix.values.length);
  for (let row = 0; row < heightOf(matrix); row++) {
    for (let at = matrix.starts[row]!; at < matrix.starts[row + 1]!; at++) {
      const to = next[matrix.indices[at]!]!++;
      indices[to] = row;
      values[to] = matrix.values[at]!;
    }
  }
  return { starts, indices, values, width: heightOf(matrix) };
}

/** vector × matrix: the sum of the rows that the vector names, each times its value. */
export function sumRows(
  vector: SparseVector,
  { starts, indices, values, width }: SparseMatrix,
): Float32Array {
  const sum = new Float32Array(width);
  for (let entry = 0; entry < vector.indices.length; entry++) {
    const row = vector.indices[entry]!;
    const factor = vector.values[entry]!;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
      sum[indices[at]!]! += factor * values[at]!;
  }
  return sum;
}

/** matrix × vector, for a dense vector. */
export function dotRows(matrix: SparseMatrix, vector: Float32Array): Float32Array {
  const { starts, indices, values } = matrix;
  const dots = new Float32Array(heightOf(matrix));
  for (let row = 0; row < dots.length; row++) {
    let dot = 0;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
      dot += values[at]! * vector[indices[at]!]!;
    dots[row] = dot;
  }
  return dots;
}

/** Of two matrices of one shape. */
export function sumOf(left: SparseMatrix, right: SparseMatrix): SparseMatrix {
  const sum = new SparseBuilder();
  for (let row = 0; row < heightOf(left); row++) {
    for (const { starts, indices, values } of [left, right])
      for (let at = starts[row]!; at < starts[row + 1]!; at++) sum.add(indices[at]!, values[at]!);
    sum.endRow();
  }
  return sum.finish(left.width);
}

export function multiply(left: SparseMatrix, right: SparseMatrix): SparseMatrix {
  const product = new SparseBuilder();
  for (let row = 0; row < heightOf(left); row++) {
    for (let entry = left.starts[row]!; entry < left.starts[row + 1]!; entry++) {
      const inner = left.indices[entry]!;
      for (let at = right.starts[inner]!; at < right.starts[inner + 1]!; at++) {
        product.add(right.indices[at]!, left.values[entry]! * right.values[at]!);
      }
    }
    product.endRow();
  }
  return product.finish(right.width);
}

/** Builds a matrix row by row. Values added to the same cell are summed. */
export class SparseBuilder {
  private readonly starts = [0];
  private indices = new Int32Array(256);
  private values = new Float32Array(256);
  private size = 0;
  private rowStart = 0;
  /** For each column, one past the position of its latest entry. */
  private latest = new Int32Array(256);

  add(column: number, value: number): void {
    if (column >= this.latest.length) this.latest = grown(this.latest, 2 * column);
    const latest = this.latest[column]!;
    if (latest > this.rowStart) {
      this.values[latest - 1]! += value;
      return;
    }
    if (this.size === this.indices.length) {
      this.indices = grown(this.indices, 2 * this.size);
      this.values = grown(this.values, 2 * this.size);
    }
    this.indices[this.size] = column;
    this.values[this.size] = value;
    this.latest[column] = ++this.size;
  }

  endRow(): void {
    this.starts.push((this.rowStart = this.size));
  }

  finish(width: number): SparseMatrix {
    const { indices, values, size } = this;
    return {
      starts: Int32Array.from(this.starts),
      indices: indices.slice(0, size),
      values: values.slice(0, size),
      width,
    };
  }
}

/** A longer copy, with zeros after the numbers. */
export function grown<Numbers extends Int32Array | Float32Array>(numbers: Numbers, length: number): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(length);
  larger.set(numbers);
  return larger;
}
