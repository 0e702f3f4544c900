import assert from "node:assert/strict";
import fc from "fast-check";
import { topK } from "../../src/math/top-k.js";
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
            topK(Float32Array.from(scores), k, among),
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
});
