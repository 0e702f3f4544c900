// A network with one hidden layer of rectified units and a softmax, for sparse inputs.
import { Layer } from "./layer.js";
import type { Random } from "./random.js";
import { paced, softmax, type Example } from "./softmax-regression.js";
import type { SparseVector } from "./sparse.js";

export interface Perceptron {
  /** A row for each feature, and in it a column for each hidden unit. */
  input: Float32Array;
  hiddenBias: Float32Array;
  /** A row for each class, and in it a column for each hidden unit. */
  output: Float32Array;
  outputBias: Float32Array;
}

export interface Backpropagation {
  /** There are as many epochs as make this many steps: at least one, and no more than `mostEpochs`. */
  steps: number;
  mostEpochs: number;
  /** Of the input weights, at the first step. Both rates fall linearly to zero at the last. */
  learningRate: number;
  /** Of the output weights and the biases, which every example moves. */
  sharedLearningRate: number;
  /** With more classes than this, each step sets the right one against a random sample of the others. */
  mostClassesPerStep: number;
}

const FIRST_SPREAD = { input: 0.02, output: 0.3 };

export function randomPerceptron(
  { features, units, classes }: { features: number; units: number; classes: number },
  random: Random,
): Perceptron {
  const noise = (size: number, spread: number): Float32Array => {
    const weights = new Float32Array(size);
    for (let at = 0; at < size; at++) weights[at] = (2 * random.next() - 1) * spread;
    return weights;
  };
  return {
    input: noise(features * units, FIRST_SPREAD.input),
    hiddenBias: new Float32Array(units),
    output: noise(classes * units, FIRST_SPREAD.output),
    outputBias: new Float32Array(classes),
  };
}

/**
 * Trains in place, by stochastic gradient descent on the weighted cross-entropy.
 * A step touches only the example's features, the units that fired and the classes that erred.
 */
export function fitPerceptron(
  network: Perceptron,
  vectorOf: (row: number) => SparseVector,
  examples: Example[],
  descent: Backpropagation,
  random: Random,
): void {
  const { hiddenBias, outputBias } = network;
  const input = new Layer(network.input, hiddenBias.length);
  const output = new Layer(network.output, hiddenBias.length);
  const size = Math.min(outputBias.length, descent.mostClassesPerStep);
  // The classes of a step, the right one first, with the logit and then the error of each.
  const classes = { indices: new Int32Array(size), values: new Float32Array(size) };
  const hidden = new Float32Array(hiddenBias.length);

  const epochs = Math.min(descent.mostEpochs, Math.ceil(descent.steps / examples.length));
  for (const { row, label, weight } of paced(examples, epochs, random)) {
    const vector = vectorOf(row);
    input.cells.set(hiddenBias);
    input.gather(vector);
    for (let unit = 0; unit < hidden.length; unit++) hidden[unit] = Math.max(0, input.cells[unit]!);

    chooseClasses(classes.indices, label, outputBias.length, random);
    output.cells.set(hidden);
    output.dots(classes);
    for (let at = 0; at < size; at++) classes.values[at]! += outputBias[classes.indices[at]!]!;
    softmax(classes.values)[0]! -= 1;

    const rate = weight * descent.sharedLearningRate;
    output.cells.fill(0);
    output.gather(classes);
    for (let unit = 0; unit < hidden.length; unit++) {
      input.cells[unit] = hidden[unit]! > 0 ? output.cells[unit]! : 0;
      hiddenBias[unit]! -= rate * input.cells[unit]!;
    }
    input.scatter(vector, -weight * descent.learningRate);
    output.cells.set(hidden);
    output.scatter(classes, -rate);
    for (let at = 0; at < size; at++) outputBias[classes.indices[at]!]! -= rate * classes.values[at]!;
  }
  input.writeBack();
  output.writeBack();
}

function chooseClasses(classes: Int32Array, label: number, all: number, random: Random): void {
  classes[0] = label;
  for (let at = 1; at < classes.length; at++)
    classes[at] = (label + (classes.length === all ? at : 1 + random.below(all - 1))) % all;
}
