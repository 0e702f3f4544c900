import assert from "node:assert/strict";
import fc from "fast-check";
import { chiSquareSelection } from "../../src/math/chi-square.js";
import { perceptronGraph } from "../../src/math/onnx/classifiers.js";
import { openClassifier } from "../../src/math/onnx/runtime.js";
import { fitPerceptron, randomPerceptron } from "../../src/math/perceptron.js";
import { Random } from "../../src/math/random.js";
import { topK } from "../../src/math/top-k.js";
import { anyVector, assertClose, dot, product, softmax, sparse, sparseVector } from "../support/matrices.js";

const SHAPE = { features: 5, units: 4, classes: 3 };
const ONE_STEP = {
  steps: 1,
  mostEpochs: 100,
  learningRate: 1,
  sharedLearningRate: 1,
  mostClassesPerStep: 99,
};

const rowsOf = (cells, width) =>
  Array.from({ length: cells.length / width }, (_, row) => [...cells.slice(row * width, (row + 1) * width)]);

function predict({ input, hiddenBias, output, outputBias }, vector) {
  const sums = product([vector], rowsOf(input, hiddenBias.length))[0];
  const hidden = sums.map((sum, unit) => Math.max(0, sum + hiddenBias[unit]));
  return softmax(rowsOf(output, hidden.length).map((row, at) => dot(row, hidden) + outputBias[at]));
}

const anyInput = anyVector(SHAPE.features).filter((vector) => vector.some(Boolean));

describe("the perceptron", () => {
  it("steps along the gradient that finite differences give", () =>
    fc.assert(
      fc.property(anyInput, fc.nat(2), fc.nat(1000), (vector, label, seed) => {
        const network = randomPerceptron(SHAPE, new Random(seed));
        const before = Object.fromEntries(Object.entries(network).map(([name, cells]) => [name, [...cells]]));
        const loss = (changed) => -Math.log(predict({ ...before, ...changed }, vector)[label]);
        fitPerceptron(
          network,
          () => sparseVector(vector),
          [{ row: 0, label, weight: 1 }],
          ONE_STEP,
          new Random(1),
        );
        for (const [name, cells] of Object.entries(before)) {
          const slope = (cell, at) => (loss({ [name]: cells.with(at, cell + 1e-8) }) - loss({})) / 1e-8;
          assertClose(
            network[name],
            cells.map((cell, at) => cell - slope(cell, at)),
            1e-4,
          );
        }
      }),
    ));

  it("scores through ONNX Runtime as the formula does", async () => {
    const network = randomPerceptron(SHAPE, new Random(1));
    network.hiddenBias.set([0.5, -0.5, 0, 0.25]);
    network.outputBias.set([1, 0, -1]);
    const classifier = await openClassifier(perceptronGraph(network));
    for (const vector of fc.sample(anyInput, 20))
      assertClose(await classifier.classify(sparseVector(vector)), predict(network, vector));
    await classifier.close();
  });

  it("learns many classes from a sample of them at each step", () => {
    const classes = Array.from({ length: 40 }, (_, at) => at);
    const vectorOf = (row) => classes.map((feature) => Number(feature === row));
    const random = new Random(1);
    const network = randomPerceptron({ features: 40, units: 30, classes: 40 }, random);
    const descent = { ...ONE_STEP, steps: 4000, sharedLearningRate: 0.05, mostClassesPerStep: 6 };
    const examples = classes.map((row) => ({ row, label: row, weight: 1 }));
    fitPerceptron(network, (row) => sparseVector(vectorOf(row)), examples, descent, random);
    assert.deepEqual(
      classes.map((row) => topK(Float32Array.from(predict(network, vectorOf(row))), 1)[0]),
      classes,
    );
  });
});

describe("the χ² selection", () => {
  /** Pearson's sum over the four cells, and nothing for a feature that speaks against the class. */
  function statistic(has, isOfClass) {
    const count = (test) => has.filter((_, at) => test(at)).length;
    const cells = [true, false].flatMap((present) =>
      [true, false].map((inside) => ({
        seen: count((at) => has[at] === present && isOfClass[at] === inside),
        expected: (count((at) => has[at] === present) * count((at) => isOfClass[at] === inside)) / has.length,
      })),
    );
    if (cells[0].seen <= cells[0].expected) return 0;
    return cells.reduce((sum, { seen, expected }) => sum + (seen - expected) ** 2 / expected, 0);
  }

  it("keeps each class's features with the highest statistic", () =>
    fc.assert(
      fc.property(fc.array(anyVector(6), { minLength: 12, maxLength: 12 }), (rows) => {
        const members = [0, 1, 2].map((label) => rows.map((_, at) => at % 3 === label));
        const statistics = members.map((isOfClass) =>
          rows[0].map((_, feature) =>
            statistic(
              rows.map((row) => row[feature] !== 0),
              isOfClass,
            ),
          ),
        );
        const chosen = chiSquareSelection(sparse(members.map((row) => row.map(Number))), sparse(rows), 2);
        for (const own of statistics) {
          const best = own
            .filter(Boolean)
            .sort((a, b) => b - a)
            .slice(0, 2);
          assertClose(
            chosen.splice(0, best.length).map((feature) => own[feature]),
            best,
          );
        }
        assert.deepEqual(chosen, []);
      }),
    ));
});
