import assert from "node:assert/strict";
import { Facets } from "../../src/office/facets.js";

describe("the languages to choose from", () => {
  it("are the common ones and those that the roster states, but no stray guess", () => {
    const works = Array.from({ length: 300 }, (_, at) => ({ language: at === 0 ? "tl" : "en" }));
    const entities = works.map((_, id) => ({ entity: { id }, columns: [id], hasWorks: true }));
    const entries = new Map(
      works.map((_, id) => [id, { status: "available", languages: id === 1 ? ["cy"] : undefined }]),
    );
    const facets = new Facets({ works, entities }, { entries, isComplete: true }, {});
    assert.deepEqual(facets.choices("language"), ["cy", "en"]);
  });
});
