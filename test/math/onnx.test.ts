import fc from "fast-check";
import { denseClassifierGraph, sparseClassifierGraph } from "../../src/math/onnx/classifiers.js";
import { openClassifier, webAssemblyRuntime } from "../../src/math/onnx/runtime.js";
import {
  anyMatrix,
  anyVector,
  assertClose,
  product,
  softmax,
  sparse,
  sparseVector,
} from "../support/matrices.js";

const filled = (numbers) => numbers.flat().some(Boolean);
const cases = [anyMatrix(8, 5).filter(filled), anyVector(8).filter(filled)];

for (const [name, runtime] of Object.entries({
  installed: () => undefined,
  WebAssembly: webAssemblyRuntime,
})) {
  describe(`ONNX graphs on the ${name} runtime`, () => {
    async function classify(graph, vector) {
      const classifier = await openClassifier(graph, await runtime());
      return classifier.classify(sparseVector(vector)).finally(() => classifier.close());
    }

    it("score dense weights as the formula does", () =>
      fc.assert(
        fc.asyncProperty(...cases, anyVector(5), async (rows, vector, bias) => {
          const graph = denseClassifierGraph({
            features: 8,
            weights: Float32Array.from(rows.flat()),
            bias: Float32Array.from(bias),
          });
          const logits = product([vector], rows)[0].map((logit, at) => logit + bias[at]);
          assertClose(await classify(graph, vector), softmax(logits));
        }),
      ));

    it("score sparse weights as the formula does", () =>
      fc.assert(
        fc.asyncProperty(...cases, async (rows, vector) =>
          assertClose(
            await classify(sparseClassifierGraph(sparse(rows)), vector),
            softmax(product([vector], rows)[0]),
          ),
        ),
      ));
  });
}
