import assert from "node:assert/strict";
import fc from "fast-check";
import { denseOf, scoresAt, sparseOf, sumFewRows, without } from "../../src/math/scores.js";
import { takeEntries } from "../../src/math/sparse.js";
import { topK } from "../../src/math/top-k.js";
import { anyMatrix, anyVector, assertClose, product, sparse, sparseVector } from "../support/matrices.js";

const WIDTH = 24;
const anyPositions = fc.shuffledSubarray([...Array(WIDTH).keys()]);

describe("scores without their zeros", () => {
  it("are ranked, read and barred as the same scores with zeros are", () => {
    fc.assert(
      fc.property(anyVector(WIDTH), anyPositions, anyPositions, fc.nat(WIDTH), (all, given, some, k) => {
        const dense = Float32Array.from(all, (score, at) => (given.includes(at) ? score : 0));
        const few = { ...takeEntries(dense, given), width: WIDTH };
        assert.deepEqual(denseOf(few), dense);
        assert.deepEqual(topK(few, k + 1), topK(dense, k + 1));
        assert.deepEqual(scoresAt(few, some), scoresAt(dense, some));
        const rest = dense.map((score, at) => (some.includes(at) ? 0 : score));
        for (const scores of [few, dense]) assert.deepEqual(denseOf(without(some, scores)), rest);
        assert.deepEqual(
          denseOf({ ...sparseOf(dense), width: WIDTH }),
          dense.map((score) => Math.max(0, score)),
        );
      }),
    );
  });

  it("come from a sum of rows as from the plain product, whether the rows are few or many", () => {
    fc.assert(
      fc.property(anyVector(4), anyMatrix(4, 8), fc.nat(WIDTH), (vector, narrow, empty) => {
        const rows = narrow.map((row) => [...row, ...Array(empty).fill(0)]);
        assertClose(denseOf(sumFewRows(sparseVector(vector), sparse(rows))), product([vector], rows)[0]);
      }),
    );
  });

  it("gain nothing from a row that the matrix lacks, as of an author who came after the training", () => {
    const sum = sumFewRows(sparseVector([1, 0, 0, 1]), sparse([[0, 2, 0]]));
    assertClose(denseOf(sum), [0, 2, 0]);
  });
});
