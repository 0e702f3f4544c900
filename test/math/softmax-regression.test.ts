import fc from "fast-check";
import { Random } from "../../src/math/random.js";
import { fitSoftmax } from "../../src/math/softmax-regression.js";
import { anyMatrix, anyVector, assertClose, product, softmax, sparse } from "../support/matrices.js";

const plainPredict = (weights, bias, vector) =>
  softmax(product([vector.slice(0, weights.length)], weights)[0].map((logit, at) => logit + bias[at]));

function plainFit(weights, bias, rows, examples, { epochs, learningRate, biasLearningRate }, random) {
  const order = [...examples];
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { row, label, weight } of random.shuffle(order)) {
      const pace = weight * (1 - step++ / (epochs * examples.length));
      plainPredict(weights, bias, rows[row]).forEach((probability, column) => {
        const error = probability - (column === label ? 1 : 0);
        bias[column] -= pace * biasLearningRate * error;
        weights.forEach(
          (cells, feature) => (cells[column] -= pace * learningRate * error * rows[row][feature]),
        );
      });
    }
  }
}

const classifierOf = (weights, bias) => ({
  features: weights.length,
  weights: Float32Array.from(weights.flat()),
  bias: Float32Array.from(bias),
});

describe("softmax regression", () => {
  it("learns the weights that plain gradient descent does", () => {
    fc.assert(
      fc.property(anyMatrix(5, 3), anyVector(3), anyMatrix(8, 7), (weights, bias, rows) => {
        const examples = rows.map((_, row) => ({ row, label: row % 3, weight: 1 / (1 + row) }));
        const descent = { epochs: 3, learningRate: 0.5, biasLearningRate: 0.1 };
        const classifier = classifierOf(weights, bias);
        fitSoftmax(classifier, sparse(rows), examples, descent, new Random(3));
        plainFit(weights, bias, rows, examples, descent, new Random(3));
        assertClose(classifier.weights, weights, 1e-4);
        assertClose(classifier.bias, bias, 1e-4);
      }),
    );
  });
});
