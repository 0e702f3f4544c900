import assert from "node:assert/strict";
import { verdictOf } from "../../../../src/widgets/hosts/ojs/verdict.js";

const journal = (score, closest, more = {}) => ({
  score,
  works: 100,
  evidence: [{ kind: "similar-work", score: closest }],
  ...more,
});
const SISTER = journal(0.9, 0.3);
const against = (sister, own, confidence = "high") =>
  verdictOf({ results: [sister, own].filter(Boolean), confidence }, own);

describe("the verdict on the journal being submitted to", () => {
  it("is that it fits best when no sister scores higher", () => {
    assert.equal(against(journal(0.5, 0.4), journal(0.5, 0.2)), "best");
    assert.equal(against(undefined, journal(1, 0.2)), "best");
  });

  it("urges a move when a sister both scores far higher and has a much closer article", () => {
    assert.equal(against(SISTER, journal(0.04, 0.1)), "move");
  });

  it("urges no move on either margin alone", () => {
    assert.equal(against(SISTER, journal(0.05, 0.1)), "noClearMargin");
    assert.equal(against(SISTER, journal(0.04, 0.25)), "noClearMargin");
  });

  it("urges none unless the sister's fit is strong and its own weak, where fit is known", () => {
    const withBands = (theirs, ours) =>
      against({ ...SISTER, fit: theirs }, journal(0.04, 0.1, { fit: ours }));
    assert.equal(withBands("strong", "weak"), "move");
    assert.equal(withBands("fair", "weak"), "noClearMargin");
    assert.equal(withBands("strong", "fair"), "noClearMargin");
  });

  it("sends nobody away from a journal that has published little or nothing", () => {
    assert.equal(against(SISTER, journal(0.01, 0.1, { works: 14 })), "tooLittleKnown");
    assert.equal(against(SISTER, undefined), "tooLittleKnown");
  });

  it("is withheld when the answer is doubtful or empty", () => {
    assert.equal(against(SISTER, journal(0.01, 0.1), "low"), undefined);
    assert.equal(against(undefined, undefined), undefined);
  });
});
