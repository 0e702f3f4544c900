import assert from "node:assert/strict";
import { ReferenceResolver } from "../../../src/corpus/identity/references.js";
import { factsOf } from "../../support/identity.js";

const hale = { authors: ["Hale, Nora"], year: 2020 };
const WORKS = [
  { ...hale, id: "kites", title: "Paper kites", doi: "10.1000/k(1)" },
  { ...hale, id: "wind", title: "Paper kites: lift, drag and wind", url: "http://hdl.handle.net/99/7" },
  { ...hale, id: "editorial", title: "Editorial introduction" },
  { ...hale, id: "old", title: "Knots for heavy lines", year: 2010 },
  { ...hale, id: "new", title: "Knots for heavy lines" },
  { id: "chinese", title: "纸风筝的升力与阻力研究", authors: ["王小明"] },
  { id: "1", source: 1 },
  { id: "1", source: 2 },
];
const resolver = new ReferenceResolver(factsOf(WORKS), (work) => work);

describe("references", () => {
  for (const [reference, id] of [
    ["kites", "kites"],
    ["https://doi.org/10.1000%2FK(1)", "kites"],
    ["Anon. Something else (doi:10.1000/k(1)).", "kites"],
    ["Available at https://repo.example/handle/99/7.", "wind"],
    ["Hale, N. (2020). Paper kites. Kite Letters, 3(1), 1-9.", "kites"],
    ["N. Hale, “Paper Kites — Lift, Drag, and Wind,” in Proc. ICK, 2021.", "wind"],
    ["HALE, N. Knots for heavy lines. Porto: Vento, 2010.", "old"],
    ["王小明. 纸风筝的升力与阻力研究[J]. 风, 2020.", "chinese"],
    ["Hale, N. (2020). Paper kites in the rain. Kite Letters.", undefined],
    ["Hale, N. (2020). Paper kites. Part II. Kite Letters.", undefined],
    ["Bray, O. (2020). Paper kites. Kite Letters.", undefined],
    ["Hale, N. (1990). Paper kites. Kite Letters.", undefined],
    ["Hale, N. Knots for heavy lines.", undefined],
    ["Hale, N. (2020). Editorial introduction. Kite Letters.", undefined],
    ["", undefined],
  ]) {
    it(`resolves "${reference}" to ${id ?? "nothing"}`, () =>
      assert.equal(resolver.resolve(reference, 1)?.id, id));
  }

  it("looks for an id in the citing work's own source first", () => {
    assert.equal(resolver.resolve("1", 2).source, 2);
    assert.equal(resolver.resolve("1", 3), undefined);
  });

  it("passes over a reference of a megabyte", () => {
    assert.equal(resolver.resolve("doi:10.1000/".repeat(100_000) + " x", 1), undefined);
  });
});
