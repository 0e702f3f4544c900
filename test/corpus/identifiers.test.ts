import assert from "node:assert/strict";
import { canonicalIdentifier } from "../../src/corpus/identifiers.js";

describe("canonicalIdentifier", () => {
  for (const [canonical, ...written] of [
    ["doi:10.1000/ab", "10.1000/AB", "doi: 10.1000/ab", "https://dx.doi.org/10.1000%2Fab"],
    ["hdl:99/7", "99/7", "hdl:99/7", "oai:repo.example:99/7", "https://repo.example/handle/99/7?show=full"],
    ["hdl:2021/TH/001", "2021/TH/001", "http://hdl.handle.net/2021/TH/001/"],
    ["url:repo.example/a", "http://www.repo.example/a/", "https://repo.example/a#top"],
    ["id:oai:journal.example:article/7", " oai:journal.example:article/7 "],
  ]) {
    it(`writes ${written.join(" and ")} as ${canonical}`, () => {
      assert.deepEqual(new Set(written.map(canonicalIdentifier)), new Set([canonical]));
    });
  }
});
