import assert from "node:assert/strict";
import fc from "fast-check";
import { Random } from "../../src/math/random.js";
import { topEntries, topK, topKAmong } from "../../src/math/top-k.js";
import { anyVector } from "../support/matrices.js";

const bySorting = (scores, k, among) =>
  among
    .filter((at) => scores[at] > 0)
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, k);

describe("topK", () => {
  it("agrees with a full stable sort, of all scores or of some", () => {
    const positions = [...Array(40).keys()];
    fc.assert(
      fc.property(
        anyVector(40),
        fc.integer({ min: 1, max: 45 }),
        fc.shuffledSubarray(positions),
        (scores, k, among) => {
          assert.deepEqual(topK(Float32Array.from(scores), k), bySorting(scores, k, positions));
          assert.deepEqual(
            topKAmong(among, Float32Array.from(scores), k),
            bySorting(
              scores,
              k,
              among.toSorted((a, b) => a - b),
            ),
          );
        },
      ),
    );
  });

  it("agrees with it on thousands of scores with many ties, for a k from none to more than all", () => {
    const random = new Random(1);
    const scores = Float32Array.from({ length: 9001 }, () => random.below(300) - 100);
    scores.set([NaN, Infinity, -0], 4095);
    const positions = [...scores.keys()];
    for (const k of [0, 1, 100, 5000, Infinity, 3]) {
      const best = bySorting(scores, k, positions);
      assert.deepEqual(topK(scores, k), best);
      assert.deepEqual(topEntries(scores, k), {
        indices: Int32Array.from(best),
        values: Float32Array.from(best, (at) => scores[at]),
      });
      assert.deepEqual(topKAmong(positions.toReversed(), scores, k), bySorting(scores, k, positions));
    }
  });
});
