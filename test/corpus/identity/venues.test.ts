import assert from "node:assert/strict";
import { resolveVenues } from "../../../src/corpus/identity/venues/resolve.js";
import { factsOf, spellingsOf } from "../../support/identity.js";

const resolve = (venues) =>
  resolveVenues(factsOf(venues.map((venue) => [venue].flat()).map(([venue, ...issn]) => ({ venue, issn }))));

describe("venues", () => {
  for (const spellings of [
    ["The Journal of Kites & Sails", "JOURNAL OF KITES AND SAILS", "Journal of Kites and Sails (Online)"],
    [
      "Journal of Kite Research",
      "J. Kite Res.",
      "Journal of Kite Research (JKR)",
      "Journal of Kite Research, vol. 3",
    ],
    ["Revista de Educação e Vento", "Revista de Educacao & Vento"],
    [
      "Proceedings of the 12th International Conference on Kites",
      "Twenty-First International Conference on Kites, 2021",
      "2019 International Conference on Kites (ICK 2019)",
      "ICK '18: Proceedings of the 9th Annual International Conference on Kites",
      "International Conference on Kites (ICK 2015), Porto, Portugal",
      "7th International Conference on Kites, ICK 2014, Oslo, June 3-5",
      "ICK 2020",
      "ICK'17",
      "ICK2016",
    ],
    ["Anais do XXIV Congresso de Pipas", "25º Congresso de Pipas", "CONGRESSO DE PIPAS, 26., 2020, Recife"],
  ]) {
    it(`takes ${spellings.join(" and ")} for one venue`, () => {
      assert.deepEqual(spellingsOf(resolve(spellings)), [spellings.toSorted()]);
    });
  }

  for (const names of [
    ["Kite Review", "Kite Review A", "Kite Review E", "Kite Rev. D"],
    ["J.Kit. A", "Journal of Kite Aerodynamics"],
    ["Second Language Kites", "Language Kites", "19th Century Kites", "20th Century Kites"],
    ["ICK", "ICK-COMPANION", "ICK Forum"],
    ["Workshop on Kites", "Conference on Kites", "European Conference on Kites"],
    ["Kite News (UK)", "Kite News (USA)"],
    ["Conference on Kites (CK 2019)", "Conference on Knots (CK 2019)", "CK 2019"],
    ["1900", "2000"],
  ]) {
    it(`keeps ${names.join(" and ")} apart`, () => assert.equal(resolve(names).groups.length, names.length));
  }

  it("queues an abbreviation that fits two venues", () => {
    const { groups, doubts } = resolve(["Ann. Kit.", "Annals of Kites", "Annals of Kitchens"]);
    assert.deepEqual([groups.length, doubts.length], [3, 2]);
  });

  it("joins a renamed journal by its ISSN, print or online", () => {
    const venues = [
      ["Kite Letters", "1111-1111"],
      ["Kite Letters", "2222-2222"],
      ["Sail Letters", "2222-2222"],
    ];
    assert.equal(resolve(venues).groups.length, 1);
  });

  it("parts two journals of one name that each have their own ISSNs", () => {
    const venues = [
      ["Vento", "1111-1111", "2222-2222"],
      ["Vento", "3333-3333", "4444-4444"],
    ];
    assert.equal(resolve(venues).groups.length, 2);
  });

  it("does not join conferences through the ISSN of their book series", () => {
    for (const names of [
      ["Conference on Kites", "Workshop on Knots"],
      ["ICK 2019", "WOK 2020"],
      ["Advances in Kites", "Lecture Notes in Wind"],
    ]) {
      assert.equal(resolve(names.map((name) => [name, "1111-1111"])).groups.length, 2);
    }
  });

  it("overlooks an ISSN that one record has from another journal", () => {
    const own = Array.from({ length: 20 }, () => ["Kite Letters", "1111-1111"]);
    assert.equal(
      resolve([...own, ["Kite Letters", "2222-2222"], ["Knot Letters", "2222-2222"]]).groups.length,
      2,
    );
  });
});
