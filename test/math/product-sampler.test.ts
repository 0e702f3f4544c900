import assert from "node:assert/strict";
import { ProductSampler } from "../../src/math/product-sampler.js";
import { Random } from "../../src/math/random.js";
import { assertClose } from "../support/matrices.js";

const POINTS = 20_000;

describe("the vectorised sampler", () => {
  for (const outcomes of [1, 3, 4, 30, 100]) {
    it(`gives each of ${outcomes} outcomes the share that a plain product does`, () => {
      const random = new Random(outcomes);
      const sampler = new ProductSampler(outcomes, { rows: 3, prior: 0.01 }, { rows: 2, prior: 0.5 });
      const weights = Array.from({ length: outcomes }, (_, at) => {
        const [first, second, scale] = [random.below(4), random.below(9), at % 5 === 1 ? 0 : random.next()];
        sampler.first[2 * sampler.stride + at] += first;
        sampler.second[sampler.stride + at] += second;
        sampler.scales[at] = scale;
        return (first + 0.01) * (second + 0.5) * scale;
      });
      const total = weights.reduce((sum, weight) => sum + weight);

      const shares = Array(outcomes).fill(0);
      for (let point = 0; point < POINTS; point++)
        shares[sampler.draw(2, 1, (point + 0.5) / POINTS)] += 1 / POINTS;
      assertClose(
        shares,
        weights.map((weight) => weight / total),
        2 / POINTS,
      );
      for (const chance of [0, 1 - 2 ** -32]) assert.ok(sampler.draw(2, 1, chance) in shares);
    });
  }
});
