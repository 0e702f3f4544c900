import assert from "node:assert/strict";
import { remembering } from "../../src/common/remembering.js";

describe("remembering", () => {
  function counted() {
    const asked = [];
    return { asked, lookUp: remembering((text) => void asked.push(text)) };
  }

  it("computes once for each short text, even if the result is nothing", () => {
    const { asked, lookUp } = counted();
    ["a", "b", "a"].forEach(lookUp);
    assert.deepEqual(asked, ["a", "b"]);
  });

  it("keeps neither long texts nor ever more of them", () => {
    const { asked, lookUp } = counted();
    const texts = ["x".repeat(1000), ...Array.from({ length: 10_000 }, (_, at) => `${at}`)];
    [texts[0], ...texts, "0"].forEach(lookUp);
    assert.equal(asked.length, texts.length + 2);
  });
});
