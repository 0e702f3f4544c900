import assert from "node:assert/strict";
import { foldIn, tokensOf, trainLda } from "../../src/math/lda.js";
import { Random } from "../../src/math/random.js";
import { assertClose, dense, sparse, sparseVector } from "../support/matrices.js";

const largestAt = (numbers) => [...numbers].indexOf(Math.max(...numbers));

describe("LDA", () => {
  // Made up: document d draws its words from block d % 3 of the vocabulary.
  const random = new Random(5);
  const counts = sparse(
    Array.from({ length: 60 }, (_, document) =>
      Array.from({ length: 30 }, (_, word) => (Math.floor(word / 10) === document % 3 ? random.below(4) : 0)),
    ),
  );
  const lda = trainLda(counts, { topics: 3, sweeps: 40 });
  const mainTopics = dense(lda.mixtures).map(largestAt);

  it("spells counts out as tokens", () => {
    const { starts, words } = tokensOf(
      sparse([
        [2, 0, 1],
        [0, 0, 0],
        [0, 1, 0],
      ]),
    );
    assert.deepEqual([...starts], [0, 3, 3, 4]);
    assert.deepEqual([...words], [0, 0, 2, 1]);
  });

  it("recovers planted topics, the same each time", () => {
    assert.equal(new Set(mainTopics).size, 3);
    mainTopics.forEach((topic, document) => assert.equal(topic, mainTopics[document % 3]));
    assert.deepEqual(trainLda(counts, { topics: 3, sweeps: 40 }), lda);
  });

  it("folds in a new text by its known words", () => {
    const text = Object.assign(Array(40).fill(0), { 1: 2, 2: 1, 25: 1, 35: 9 });
    const shares = foldIn(lda.wordTopics, sparseVector(text));
    assertClose(
      mainTopics.slice(0, 3).map((topic) => shares[topic]),
      [0.75, 0, 0.25],
      0.02,
    );
    assertClose(foldIn(lda.wordTopics, sparseVector(text.fill(0, 0, 30))), [0, 0, 0]);
  });
});
