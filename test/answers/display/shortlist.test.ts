import assert from "node:assert/strict";
import { worthShowing } from "../../../src/answers/display/shortlist.js";

const result = (score, closeness, kind = "similar-work") => ({
  score,
  evidence: [{ kind, score: closeness }],
});

describe("a list for people", () => {
  it("is cut short where neither the score nor a similar work is near the best", () => {
    const results = [
      result(0.8, 0.9),
      result(0.1, 0),
      result(0.01, 0.2),
      result(0.01, 0.05),
      result(0.01, 7, "co-author"),
    ];
    assert.deepEqual(worthShowing(results), results.slice(0, 3));
  });
});
