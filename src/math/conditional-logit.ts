// McFadden's conditional logit: a softmax over each choice's own options, with weights that all choices share.
import { softmax } from "./softmax-regression.js";

export interface Choice {
  /** A row of features for each option. */
  features: Float32Array;
  /** The options that were chosen. They share one observation's weight. */
  chosen: number[];
}

/** A Gaussian belief about the weights, which is all that is left when there are no choices. */
export interface Prior {
  mean: number[];
  precision: number;
}

const MOST_STEPS = 30;
const LEAST_GAIN_PER_CHOICE = 2e-4;
/** The curvature is taken from about this many options, drawn by their probability. That moves no optimum. */
const CURVATURE_DRAWS = 12_000;
const NEGLIGIBLE = 1e-6;

/** The most probable weights, by Newton's method. */
export function fitConditionalLogit(choices: Choice[], prior: Prior): number[] {
  let weights = prior.mean;
  let here = measure(choices, prior, weights);
  for (let step = 0; step < MOST_STEPS; step++) {
    const direction = solve(here.curvature, here.gradient);
    const promised = direction.reduce((sum, each, at) => sum + each * here.gradient[at]!, 0) / 2;
    const along = (length: number): number[] => weights.map((each, at) => each + length * direction[at]!);
    if (promised <= LEAST_GAIN_PER_CHOICE * choices.length) break;
    let length = 1;
    let there = measure(choices, prior, along(length));
    while (there.fit < here.fit && length > 1e-3) there = measure(choices, prior, along((length /= 3)));
    [weights, here] = [along(length), there];
  }
  return weights;
}

/** The probability of each option. */
export function probabilitiesOf(features: Float32Array, weights: number[]): Float64Array {
  const width = weights.length;
  const utilities = new Float64Array(features.length / width);
  for (let option = 0; option < utilities.length; option++) {
    let utility = 0;
    for (let at = 0; at < width; at++) utility += features[option * width + at]! * weights[at]!;
    utilities[option] = utility;
  }
  return softmax(utilities);
}

function logLikelihoodOf(probabilities: Float64Array, chosen: number[]): number {
  return chosen.reduce((sum, option) => sum + Math.log(probabilities[option]! + 1e-300), 0) / chosen.length;
}

function measure(
  choices: Choice[],
  { mean, precision }: Prior,
  weights: number[],
): { fit: number; gradient: Float64Array; curvature: Float64Array } {
  const width = weights.length;
  const gradient = Float64Array.from(weights, (weight, at) => precision * (mean[at]! - weight));
  const curvature = new Float64Array(width * width);
  for (let at = 0; at < width; at++) curvature[at * width + at] = precision;
  let fit = -gradient.reduce((sum, each) => sum + each ** 2, 0) / (2 * precision);

  const expected = new Float64Array(width);
  const offset = new Float64Array(width);
  const drawsEach = CURVATURE_DRAWS / choices.length;
  let due = 0.5;
  for (const { features, chosen } of choices) {
    const probabilities = probabilitiesOf(features, weights);
    fit += logLikelihoodOf(probabilities, chosen);
    expected.fill(0);
    for (let option = 0; option < probabilities.length; option++) {
      const probability = probabilities[option]!;
      if (probability < NEGLIGIBLE) continue;
      for (let at = 0; at < width; at++) expected[at]! += probability * features[option * width + at]!;
    }
    for (const option of chosen) {
      for (let at = 0; at < width; at++)
        gradient[at]! += (features[option * width + at]! - expected[at]!) / chosen.length;
    }
    for (let option = 0; option < probabilities.length; option++) {
      const draws = Math.floor((due += probabilities[option]! * drawsEach));
      if (draws === 0) continue;
      due -= draws;
      for (let row = 0; row < width; row++) {
        offset[row] = features[option * width + row]! - expected[row]!;
        const factor = (draws / drawsEach) * offset[row]!;
        for (let column = 0; column <= row; column++)
          curvature[row * width + column]! += factor * offset[column]!;
      }
    }
  }
  return { fit, gradient, curvature };
}

/** By Cholesky's method, given the lower triangle of a positive definite matrix. */
function solve(matrix: Float64Array, target: Float64Array): Float64Array {
  const size = target.length;
  const lower = matrix.slice();
  const solution = target.slice();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = lower[row * size + column]!;
      for (let at = 0; at < column; at++) rest -= lower[row * size + at]! * lower[column * size + at]!;
      lower[row * size + column] = column < row ? rest / lower[column * size + column]! : Math.sqrt(rest);
    }
    for (let at = 0; at < row; at++) solution[row]! -= lower[row * size + at]! * solution[at]!;
    solution[row]! /= lower[row * size + row]!;
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let at = row + 1; at < size; at++) solution[row]! -= lower[at * size + row]! * solution[at]!;
    solution[row]! /= lower[row * size + row]!;
  }
  return solution;
}
