import assert from "node:assert/strict";
import { eld } from "eld/extrasmall";
import fc from "fast-check";
import { LANGUAGES, leadingLanguages } from "../../src/text/language-scores.js";

function leadingByEld(text, margin) {
  const scores = Object.entries(eld.detect(text).getScores());
  return scores.filter(([, score]) => score >= scores[0][1] - margin).map(([language]) => language);
}

// Made up, in several scripts, with the apostrophes and capitals that eld treats apart.
const WORDS = (
  "the rain drains through clay a of água terraços não l'argile d’été `x ' İÇİN yağmur Flüsse ΟΔΟΣ βροχή " +
  "дождь глина مطر वर्षा ฝนตกบนดินเหนียว 雨水通过粘土梯田排出 あめがふる 비가 oʻzbek 𝒜 3D , . -"
).split(" ");

describe("scoring languages", () => {
  it("knows the languages that eld knows", () => {
    assert.deepEqual(LANGUAGES, Object.values(eld.info().Languages));
  });

  it("ranks and cuts as eld's own scores do", () => {
    const piece = fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...WORDS) },
      { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
    );
    const pieces = fc.array(piece, { maxLength: 70, size: "max" });
    const margin = fc.constantFrom(0, 0.02, 0.1, 0.3, 1);
    fc.assert(
      fc.property(pieces, fc.constantFrom(" ", "", ", "), margin, (words, gap, margin) => {
        const text = words.join(gap);
        assert.deepEqual(leadingLanguages(text, margin), leadingByEld(text, margin));
      }),
      { numRuns: 1500 },
    );
  });
});
