import assert from "node:assert/strict";
import { asCopy } from "../../../src/corpus/identity/copies.js";
import { findDuplicates, possibleCopies } from "../../../src/corpus/identity/duplicates.js";
import { factsOf, recordsOf } from "../../support/identity.js";

const PAPER = { title: "Lift and drag of paper kites", authors: ["Hale, Nora"], year: 2020 };

/** The groups by position, standing copy first. Each work is from a source of its own unless it says otherwise. */
function duplicates(...changes) {
  const records = recordsOf(changes.map((change, at) => ({ ...PAPER, source: at, ...change })));
  const copies = possibleCopies(factsOf(records)).map((work) =>
    asCopy({ ...work, venueId: work.venue }, records[work.key], "2027-01-01"),
  );
  return findDuplicates(copies).map((group) => group.map(({ key }) => key));
}

describe("duplicates", () => {
  for (const [sign, first, second] of [
    [
      "a DOI, under a translated title",
      { doi: "10.1000/AB" },
      { url: "https://doi.org/10.1000/ab", title: "Pipas" },
    ],
    ["a handle", { id: "oai:a.example:99/7" }, { url: "http://hdl.handle.net/99/7", year: 2021 }],
    ["OAI id and title", { id: "oai:x:1", authors: [] }, { id: "oai:x:1", year: undefined }],
    [
      "title, author and year",
      {},
      { title: "LIFT AND DRAG OF PAPER KITES.", authors: ["N. Hale", "O. Bray"] },
    ],
    ["a translation's title", {}, { title: "Pipas de papel", translations: [{ title: PAPER.title }] }],
    ["title, author and year within one source", { source: 1 }, { source: 1 }],
    [
      "a short title with the same abstract",
      { title: "Kites", abstract: "Why." },
      { title: "Kites", abstract: "why" },
    ],
    ["title, author and year under two registrants' DOIs", { doi: "10.1000/a" }, { doi: "10.2000/b" }],
    [
      "their abstract, though registered twice",
      { doi: "10.1000/a", abstract: "Why." },
      { doi: "10.1000/b", abstract: "Why." },
    ],
    ["a Chinese title", { title: "纸风筝的升力与阻力" }, { title: "纸风筝的升力与阻力。" }],
  ]) {
    it(`are known by ${sign}`, () => assert.deepEqual(duplicates(first, second)[0]?.sort(), [0, 1]));
  }

  const other = { title: "Knots for heavy lines", authors: ["Bray, Otis"] };
  for (const [cases, first, second] of [
    ["other authors", {}, { authors: ["Bray, Otis"] }],
    ["another year", {}, { year: 2022 }],
    ["two DOIs of one registrant", { doi: "10.1000/a" }, { doi: "10.1000/b" }],
    ["a generic title", { title: "Letter from the editor" }, { title: "Letter from the Editor" }],
    ["parts I and II", { title: "Paper kites I" }, { title: "Paper kites II" }],
    [
      "parts under one DOI",
      { title: "Kites, part 1", doi: "10.1000/a" },
      { title: "Kites, part 2", doi: "10.1000/a" },
    ],
    ["chapters under their book's DOI", { doi: "10.1000/book" }, { ...other, doi: "10.1000/book" }],
    ["a thesis and its paper", { type: "thesis" }, { type: "article" }],
    ["a talk and its journal version", { source: 1, venue: "ICK" }, { source: 1, venue: "Kite Letters" }],
    ["an id that two sites both use", { id: "oai:localhost:1" }, { ...other, id: "oai:localhost:1" }],
    [
      "DSpace's default handles",
      { id: "oai:a:123456789/7" },
      { id: "oai:b:123456789/7", title: other.title },
    ],
  ]) {
    it(`are not ${cases}`, () => assert.deepEqual(duplicates(first, second), []));
  }

  it("are not the instalments of a column", () => {
    assert.deepEqual(duplicates({}, {}, { year: 2021 }, { year: 2022 }), []);
  });

  it("do not chain two DOIs through a copy that has none", () => {
    assert.equal(duplicates({ doi: "10.1000/a" }, {}, { doi: "10.1000/b" })[0].length, 2);
  });

  it("are stood for by the richest copy that is not under embargo", () => {
    const abstract = "A long account.";
    assert.deepEqual(duplicates({}, { abstract }), [[1, 0]]);
    assert.deepEqual(duplicates({}, { abstract, embargoUntil: "2030-01-01" }), [[0, 1]]);
    assert.deepEqual(duplicates({}, { abstract, embargoUntil: "2020-01-01" }), [[1, 0]]);
    assert.equal(duplicates({ abstract }, { access: "embargoed" }, { access: "open" })[0][0], 2);
  });
});
