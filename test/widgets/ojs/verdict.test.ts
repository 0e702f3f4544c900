import assert from "node:assert/strict";
import { verdictOf } from "../../../src/widgets/ojs/verdict.js";

const answer = (score, closest, { works = 100, confidence = "high" } = {}) => ({
  results: [{ score, works, evidence: [{ score: closest }] }],
  confidence,
});
const NOTHING = { results: [], confidence: "low" };

describe("the verdict on the journal being submitted to", () => {
  it("is that it fits best when no sister scores higher", () => {
    assert.equal(verdictOf(answer(0.5, 0.2), answer(0.5, 0.4)), "best");
    assert.equal(verdictOf(answer(0.5, 0.2), NOTHING), "best");
  });

  it("urges a move when a sister both scores far higher and has a much closer article", () => {
    assert.equal(verdictOf(answer(0.05, 0.1), answer(0.9, 0.3)), "move");
  });

  it("urges no move on either margin alone", () => {
    assert.equal(verdictOf(answer(0.1, 0.1), answer(0.9, 0.3)), "noClearMargin");
    assert.equal(verdictOf(answer(0.05, 0.25), answer(0.9, 0.3)), "noClearMargin");
  });

  it("sends nobody away from a journal that has published little or nothing", () => {
    assert.equal(verdictOf(answer(0.01, 0.1, { works: 14 }), answer(0.9, 0.3)), "tooLittleKnown");
    assert.equal(verdictOf(NOTHING, answer(0.9, 0.3)), "tooLittleKnown");
  });

  it("is withheld when the leading answer is doubtful", () => {
    assert.equal(verdictOf(answer(0.01, 0.1), answer(0.9, 0.3, { confidence: "low" })), undefined);
    assert.equal(verdictOf(answer(0.9, 0.3, { confidence: "low" }), answer(0.01, 0.1)), undefined);
    assert.equal(verdictOf(NOTHING, NOTHING), undefined);
  });
});
