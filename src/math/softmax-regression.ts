import type { Random } from "./random.js";
import { heightOf, rowOf, type SparseMatrix, type SparseVector } from "./sparse.js";

/** `weights` has a row for each of the first `features` features, and in it a column for each class. */
export interface DenseClassifier {
  features: number;
  weights: Float32Array;
  bias: Float32Array;
}

export interface Example {
  /** The row of the feature matrix. */
  row: number;
  label: number;
  weight: number;
}

/** From a matrix with a row for each class, which holds the weight of each of its examples. */
export function examplesOf(members: SparseMatrix): Example[] {
  const examples: Example[] = [];
  for (let label = 0; label < heightOf(members); label++) {
    const { indices, values } = rowOf(members, label);
    indices.forEach((row, at) => examples.push({ row, label, weight: values[at]! }));
  }
  return examples;
}

export interface Descent {
  epochs: number;
  /** At the first step; it falls linearly to zero at the last. */
  learningRate: number;
  biasLearningRate: number;
  /** Classes whose error on an example is smaller are not updated. Most are, so this saves most of the work. */
  negligibleError: number;
}

/** Refines a classifier in place, by stochastic gradient descent on the weighted cross-entropy. */
export function fitSoftmax(
  classifier: DenseClassifier,
  vectors: SparseMatrix,
  examples: Example[],
  descent: Descent,
  random: Random,
): void {
  const { features, weights, bias } = classifier;
  const classes = bias.length;
  const errors = new Float64Array(classes);
  const erring = new Int32Array(classes);
  const order = [...examples];
  const steps = descent.epochs * examples.length;

  for (let step = 0; step < steps; step++) {
    if (step % order.length === 0) random.shuffle(order);
    const { row, label, weight } = order[step % order.length]!;
    const vector = rowOf(vectors, row);
    predict(classifier, vector, errors)[label]! -= 1;

    const pace = weight * (1 - step / steps);
    let erringCount = 0;
    for (let column = 0; column < classes; column++) {
      bias[column]! -= pace * descent.biasLearningRate * errors[column]!;
      if (Math.abs(errors[column]!) >= descent.negligibleError) erring[erringCount++] = column;
    }
    for (let entry = 0; entry < vector.indices.length; entry++) {
      if (vector.indices[entry]! >= features) continue;
      const offset = vector.indices[entry]! * classes;
      const stride = pace * descent.learningRate * vector.values[entry]!;
      for (let at = 0; at < erringCount; at++)
        weights[offset + erring[at]!]! -= stride * errors[erring[at]!]!;
    }
  }
}

/** The probability of each class, written into `result`. */
export function predict(
  { weights, bias }: DenseClassifier,
  vector: SparseVector,
  result = new Float64Array(bias.length),
): Float64Array {
  result.set(bias);
  addRows(result, weights, vector);
  return softmax(result);
}

/** Adds vector × matrix to `sum`, for a dense matrix as wide as `sum`. Rows that the matrix lacks count as zero. */
export function addRows(sum: Float64Array, matrix: Float32Array, { indices, values }: SparseVector): void {
  const width = sum.length;
  const height = matrix.length / width;
  // Four rows a pass, since reading and writing `sum` costs as much as the arithmetic.
  const offset = (entry: number): number =>
    entry < indices.length && indices[entry]! < height ? indices[entry]! * width : 0;
  const factor = (entry: number): number =>
    entry < indices.length && indices[entry]! < height ? values[entry]! : 0;
  for (let entry = 0; entry < indices.length; entry += 4) {
    const a = offset(entry),
      b = offset(entry + 1),
      c = offset(entry + 2),
      d = offset(entry + 3);
    const w = factor(entry),
      x = factor(entry + 1),
      y = factor(entry + 2),
      z = factor(entry + 3);
    for (let column = 0; column < width; column++) {
      sum[column]! +=
        w * matrix[a + column]! + x * matrix[b + column]! + y * matrix[c + column]! + z * matrix[d + column]!;
    }
  }
}

/** In place. */
export function softmax(logits: Float64Array): Float64Array {
  let highest = -Infinity;
  let total = 0;
  for (let at = 0; at < logits.length; at++) highest = Math.max(highest, logits[at]!);
  for (let at = 0; at < logits.length; at++) total += logits[at] = Math.exp(logits[at]! - highest);
  for (let at = 0; at < logits.length; at++) logits[at]! /= total;
  return logits;
}
