// A network with one hidden layer of rectified units and a softmax, for sparse inputs.
import type { Random } from "./random.js";
import { addRows, softmax, type Example } from "./softmax-regression.js";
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
  /** Classes whose error on an example is smaller are not updated. */
  negligibleError: number;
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
  const learner = new Learner(network, descent, random);
  const order = [...examples];
  const steps = order.length * Math.min(descent.mostEpochs, Math.ceil(descent.steps / order.length));
  for (let step = 0; step < steps; step++) {
    if (step % order.length === 0) random.shuffle(order);
    const { row, label, weight } = order[step % order.length]!;
    learner.learn(vectorOf(row), label, weight * (1 - step / steps));
  }
}

class Learner {
  private readonly sums: Float64Array;
  /** The units that fired, and in the same order their values and their shares of the error. */
  private readonly fired: Int32Array;
  private readonly values: Float64Array;
  private readonly blame: Float64Array;
  private firing = 0;
  /** The classes of this step, the right one first, and the error on each. */
  private readonly classes: Int32Array;
  private readonly errors: Float64Array;

  constructor(
    private readonly network: Perceptron,
    private readonly descent: Backpropagation,
    private readonly random: Random,
  ) {
    const units = network.hiddenBias.length;
    this.sums = new Float64Array(units);
    this.fired = new Int32Array(units);
    this.values = new Float64Array(units);
    this.blame = new Float64Array(units);
    this.classes = new Int32Array(Math.min(network.outputBias.length, descent.mostClassesPerStep));
    this.errors = new Float64Array(this.classes.length);
  }

  learn(vector: SparseVector, label: number, pace: number): void {
    this.fire(vector);
    this.chooseClasses(label);
    this.measureErrors();
    this.correctOutput(pace * this.descent.sharedLearningRate);
    this.correctInput(vector, pace);
  }

  private fire(vector: SparseVector): void {
    const { sums, fired, values } = this;
    sums.set(this.network.hiddenBias);
    addRows(sums, this.network.input, vector);
    let firing = 0;
    for (let unit = 0; unit < sums.length; unit++) {
      if (sums[unit]! <= 0) continue;
      fired[firing] = unit;
      values[firing++] = sums[unit]!;
    }
    this.firing = firing;
  }

  private chooseClasses(label: number): void {
    const { classes, random } = this;
    const all = this.network.outputBias.length;
    classes[0] = label;
    for (let at = 1; at < classes.length; at++)
      classes[at] = (label + (classes.length === all ? at : 1 + random.below(all - 1))) % all;
  }

  private measureErrors(): void {
    const { classes, errors, fired, values, firing } = this;
    const { output, outputBias } = this.network;
    for (let at = 0; at < classes.length; at++) {
      const offset = classes[at]! * fired.length;
      let logit = outputBias[classes[at]!]!;
      for (let next = 0; next < firing; next++) logit += values[next]! * output[offset + fired[next]!]!;
      errors[at] = logit;
    }
    softmax(errors)[0]! -= 1;
  }

  private correctOutput(rate: number): void {
    const { classes, errors, fired, values, blame, firing } = this;
    const { output, outputBias } = this.network;
    blame.fill(0);
    for (let at = 0; at < classes.length; at++) {
      const error = errors[at]!;
      outputBias[classes[at]!]! -= rate * error;
      if (Math.abs(error) < this.descent.negligibleError) continue;
      const offset = classes[at]! * fired.length;
      for (let next = 0; next < firing; next++) {
        const cell = offset + fired[next]!;
        blame[next]! += error * output[cell]!;
        output[cell]! -= rate * error * values[next]!;
      }
    }
  }

  private correctInput({ indices, values }: SparseVector, pace: number): void {
    const { fired, blame, firing, descent } = this;
    const { input, hiddenBias } = this.network;
    for (let next = 0; next < firing; next++)
      hiddenBias[fired[next]!]! -= pace * descent.sharedLearningRate * blame[next]!;
    for (let entry = 0; entry < indices.length; entry++) {
      const offset = indices[entry]! * fired.length;
      const stride = pace * descent.learningRate * values[entry]!;
      for (let next = 0; next < firing; next++) input[offset + fired[next]!]! -= stride * blame[next]!;
    }
  }
}
