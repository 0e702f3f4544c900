import assert from "node:assert/strict";
import { detectBatch, LARGE_BATCH } from "../../../src/sources/languages/batches.js";
import { detectLanguages } from "../../../src/text/detect-language.js";

const TITLES = [
  "What the rivers carry",
  "O que os rios levam",
  "Was die Flüsse tragen",
  "Lo que llevan los ríos",
  "Radio",
];

describe("detecting languages in batches", () => {
  it("answers large batches, several at once, as it does one text at a time", async () => {
    const batches = TITLES.map((_, shift) =>
      Array.from({ length: LARGE_BATCH }, (_, at) => ({
        language: at % 2 ? "es" : undefined,
        title: TITLES[(at + shift) % TITLES.length],
        keywords: ["water"],
        translations: [{ abstract: TITLES[at % TITLES.length] }],
      })),
    );
    assert.deepEqual(
      await Promise.all(batches.map(detectBatch)),
      batches.map((texts) => texts.map(detectLanguages)),
    );
  });
});
