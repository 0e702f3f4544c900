import assert from "node:assert/strict";
import { Random } from "../../src/math/random.js";
import { strideOf, workspaceOf } from "../../src/math/wasm.js";
import { assertClose } from "../support/matrices.js";

const POINTS = 20_000;

describe("the vectorised draw", () => {
  for (const outcomes of [1, 3, 16, 30, 100]) {
    it(`gives each of ${outcomes} outcomes the share that a plain product does`, () => {
      const random = new Random(outcomes);
      const row = (valueAt) => new Float32Array(outcomes).map((_, at) => valueAt(at));
      const factors = {
        wordTopics: row(() => random.below(4) + 0.01),
        documentTopics: row(() => random.below(9) + 0.5),
        topicScales: row((at) => (at % 5 === 1 ? 0 : random.next())),
      };
      const { kernels, shared } = workspaceOf({ ...factors, sums: new Float32Array(strideOf(outcomes)) });
      const addresses = Object.keys(factors).map((name) => shared[name].byteOffset);
      const draw = (chance) => kernels.draw(...addresses, outcomes, chance);
      const weights = row((at) =>
        Object.values(factors).reduce((product, factor) => product * factor[at], 1),
      );
      const total = weights.reduce((sum, weight) => sum + weight);

      const shares = Array(outcomes).fill(0);
      for (let point = 0; point < POINTS; point++) shares[draw((point + 0.5) / POINTS)] += 1 / POINTS;
      assertClose(
        shares,
        weights.map((weight) => weight / total),
        2 / POINTS,
      );
      for (const chance of [0, 1 - 2 ** -32]) assert.ok(draw(chance) in shares);
    });
  }
});
