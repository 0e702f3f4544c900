import assert from "node:assert/strict";
import { detectLanguages, plausibleLanguages } from "../../src/text/detect-language.js";
import { languageOfTag } from "../../src/text/language-tags.js";

const ENGLISH =
  "We measured how quickly rain drains through clay terraces that earthworms have burrowed into.";
const PORTUGUESE = "Medimos a rapidez com que a chuva escoa pelos terraços de argila escavados por minhocas.";

describe("language detection", () => {
  it("believes the text rather than its tag", () => {
    assert.deepEqual(detectLanguages({ abstract: ENGLISH, language: "por" }), [["en"]]);
  });

  it("tells a title from an abstract in another language", () => {
    assert.deepEqual(detectLanguages({ title: PORTUGUESE, abstract: ENGLISH }), [["en"], ["pt"]]);
  });

  it("leaves a short text open, for the abstract or else the tag to settle", () => {
    assert.ok(plausibleLanguages("Cancer").length > 1);
    assert.deepEqual(detectLanguages({ title: "Cancer", language: "fr" }), [["fr"]]);
    assert.deepEqual(detectLanguages({ title: "Cancer", abstract: ENGLISH, language: "fr" }), [
      ["en"],
      ["en"],
    ]);
  });

  it("reads tags as feeds write them", () => {
    const tags = ["en_US", "por", "ger", "pt-BR", "other", "und", "", undefined];
    assert.deepEqual(tags.map(languageOfTag), [
      "en",
      "pt",
      "de",
      "pt",
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });
});
