import { Layer } from "./layer.js";
import type { Random } from "./random.js";
import { heightOf, rowOf, type SparseMatrix } from "./sparse.js";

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
}

/** Refines a classifier in place, by stochastic gradient descent on the weighted cross-entropy. */
export function fitSoftmax(
  classifier: DenseClassifier,
  vectors: SparseMatrix,
  examples: Example[],
  descent: Descent,
  random: Random,
): void {
  const { weights, bias } = classifier;
  const layer = new Layer(weights, bias.length);
  const errors = layer.cells;
  for (const { row, label, weight } of paced(examples, descent.epochs, random)) {
    const vector = rowOf(vectors, row);
    errors.set(bias);
    layer.gather(vector);
    softmax(errors)[label]! -= 1;
    for (let column = 0; column < bias.length; column++)
      bias[column]! -= weight * descent.biasLearningRate * errors[column]!;
    layer.scatter(vector, -weight * descent.learningRate);
  }
  layer.writeBack();
}

/** The examples in a new order for each epoch, with weights that fall linearly to zero at the last step. */
export function* paced(examples: Example[], epochs: number, random: Random): Generator<Example> {
  const order = [...examples];
  const steps = epochs * order.length;
  for (let step = 0; step < steps; step++) {
    if (step % order.length === 0) random.shuffle(order);
    const { row, label, weight } = order[step % order.length]!;
    yield { row, label, weight: weight * (1 - step / steps) };
  }
}

/** In place. */
export function softmax<Numbers extends Float32Array | Float64Array>(logits: Numbers): Numbers {
  let highest = -Infinity;
  let total = 0;
  for (let at = 0; at < logits.length; at++) highest = Math.max(highest, logits[at]!);
  for (let at = 0; at < logits.length; at++) total += logits[at] = Math.exp(logits[at]! - highest);
  for (let at = 0; at < logits.length; at++) logits[at]! /= total;
  return logits;
}
