import assert from "node:assert/strict";
import { fitConditionalLogit, probabilitiesOf } from "../../src/math/conditional-logit.js";
import { Random } from "../../src/math/random.js";
import { assertClose, dot, softmax } from "../support/matrices.js";

const PRIOR = { mean: [1, 0, 0], precision: 2 };

function choicesBy(weights, amount) {
  const random = new Random(3);
  return Array.from({ length: amount }, () => {
    const rows = Array.from({ length: 2 + random.below(6) }, () => weights.map(() => 2 * random.next()));
    const probabilities = softmax(rows.map((row) => dot(row, weights)));
    const draw = () => {
      let left = random.next();
      return probabilities.findIndex((probability) => (left -= probability) < 0);
    };
    return { rows, features: Float32Array.from(rows.flat()), chosen: [...new Set([draw(), draw()])] };
  });
}

/** Plain gradient ascent on the same objective. */
function slowFit(choices) {
  let weights = PRIOR.mean;
  for (let step = 0; step < 400; step++) {
    const gradient = weights.map((weight, at) => PRIOR.precision * (PRIOR.mean[at] - weight));
    for (const { rows, chosen } of choices) {
      softmax(rows.map((row) => dot(row, weights))).forEach((probability, option) => {
        const error = Number(chosen.includes(option)) / chosen.length - probability;
        rows[option].forEach((feature, at) => (gradient[at] += error * feature));
      });
    }
    weights = weights.map((weight, at) => weight + gradient[at] / choices.length);
  }
  return weights;
}

describe("the conditional logit", () => {
  it("finds the weights that gradient ascent finds", () => {
    const choices = choicesBy([-1, 3, 0.5], 80);
    assertClose(fitConditionalLogit(choices, PRIOR), slowFit(choices), 0.08);
  });

  it("keeps to the prior when there are no choices", () => {
    assert.deepEqual(fitConditionalLogit([], PRIOR), PRIOR.mean);
  });

  it("gives a softmax of the weighted features", () => {
    const [{ rows, features }] = choicesBy([1, 2, 3], 1);
    assertClose(probabilitiesOf(features, [1, -2, 3]), softmax(rows.map((row) => dot(row, [1, -2, 3]))));
  });
});
