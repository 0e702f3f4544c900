import assert from "node:assert/strict";
import { FRONT_MATTER } from "../../../../src/corpus/work.js";
import { venueInCitation } from "../../../../src/sources/oai/mapping/parts/citation.js";
import { createReader } from "../../../../src/sources/oai/mapping/reader.js";
import { dcRecord, dcWork, dspaceWork } from "./records.js";

// Every value here is made up.
describe("the venue in a citation", () => {
  const cases = [
    ["Lee, Ann and Roe, Bo (2020) Tides of clay. Loam, 12 (3). pp. 1-9. ISSN 1234-5679", "Loam"],
    [
      "Lee, A., & Roe, B. (2020). Tides of Clay. Journal of Soil, Silt & Sand, 12(3), 1–9.",
      "Journal of Soil, Silt & Sand",
    ],
    ["Lee, Ann. “Tides of Clay.” Loam Letters B 12, no. 3 (May 2020): 1–9.", "Loam Letters B"],
    ["Lee A, Roe B. Tides of clay. J Imag Soils. 2020;12(3):1-9. doi:10.5555/a", "J Imag Soils"],
    ["Lee A (2020) Tides of clay. Front. Imag. Soils 2:154. doi: 10.5555/a", "Front. Imag. Soils"],
    ['A. Lee and B. Roe, "Tides of clay," Soil Systems, vol. 12, no. 3, pp. 1-9, 2020.', "Soil Systems"],
    ["LEE, Ann. Tides of clay. Revista de Solos, v. 12, n. 3, p. 1-9, 2020.", "Revista de Solos"],
    ["LEE, Ann. Tides of clay. Revista de Solos, São Paulo, v. 12, n. 3, p. 1-9, 2020.", "Revista de Solos"],
    [
      "Lee, A. (2020). Tides of clay. Revista de Suelos, 12(3), 1-9. Recuperado de https://example.org",
      "Revista de Suelos",
    ],
    ["Lee, A 2020, 'Tides of clay', Soil Systems, vol. 12, no. 3, pp. 1-9.", "Soil Systems"],
    [
      "Lee, Ann (2020) Tides of clay. In: 4th Workshop on Soils, 1-3 May 2020, Oslo.",
      "4th Workshop on Soils",
    ],
    [
      "Lee, Ann (2020) Tides of clay. In: Roe, Bo (ed.) Handbook of Loams. Example Press, pp. 1-9.",
      "Handbook of Loams",
    ],
    [
      "Lee, A. (2020). Tides of clay. In B. Roe (Ed.), Handbook of Loams (pp. 1-9). Example Press.",
      "Handbook of Loams",
    ],
    ["Lee , A & Roe , B 2020 , ' Tides of clay ' , Soil Systems , vol. 12 , pp. 1-9 .", "Soil Systems"],
    ["Soil Communications 2020, 6(77). doi: 10.5555/a", "Soil Communications"],
    ["Soil Review B, vol. 12, pp. 1-9", "Soil Review B"],
    ["Lee, Ann. “Tides of Clay.” (2020). Loam 11(2):25-65.", "Loam"],
    [
      "Lee A. 2020. Tides of clay. 38th Annual Imaginary International Conference on Soils",
      "38th Annual Imaginary International Conference on Soils",
    ],
    [
      "Lee, A. (2020). Tides of clay. In: Roe, B. (eds) Sand, Silt, and Pebbles. SOILS 2020. Notes, vol 12.",
      "Sand, Silt, and Pebbles",
    ],
    ["Print #12. Tides of clay. 16 October 2020"],
    ["Lee, Ann (2020) Tides of clay. [Journal (Paginated)]"],
    ["Lee, Ann (2020) Tides of clay. PhD thesis, Example University, 2020."],
    ["Lee, Ann (2020) Tides of clay. Technical Report 12. Example University."],
    ["Lee, Ann (2020) Tides of clay. Oslo: Example Press, 2020."],
    ["Lee, Ann (2020) Tides of clay. Oslo: Loamhouse, 2020."],
    ["Lee, Ann (2020) Tides of clay and sand in 12 bays"],
    ["Lee, A. (2020). Another title. Loam, 12(3), 1-9."],
    ["Lee, Ann (2020) Another title. Loam, 12."],
    ["Ann Lee and Bo Roe (2020) Another title. Loam, 12."],
    ["Lee A, Roe B. Another title. Loam. 2020;12:1."],
  ];
  for (const [citation, venue] of cases) {
    it(`is ${venue ?? "none"} in: ${citation}`, () =>
      assert.equal(venueInCitation(citation, "Tides of clay"), venue));
  }

  it("is found although the middle of a long title is respelled", () => {
    const title = (colour) => `The tides of the terraces and the ${colour} of their clay in a dry summer`;
    assert.equal(venueInCitation(`Lee, A. "${title("colour")}." Loam 12 (2020): 1.`, title("color")), "Loam");
  });
});

describe("the venue of a work", () => {
  const partOf = (value, more) => dspaceWork({ "dc.relation.ispartof": value, ...more }).venue;

  it("is its labelled field as spelled, less any volume", () => {
    for (const name of [
      "SIGIR",
      "CHI '20",
      "Phys. Rev. D",
      "IEEE/ACM Soils",
      "Web 2.0",
      "Thesis Eleven",
      "Soil; Silt",
    ]) {
      assert.equal(partOf(name), name);
    }
    for (const value of [
      "Loam;Vol. 4, no 8",
      "Loam, vol. 4",
      "Loam 5:1",
      "Loam 12(3), 1-9",
      "Loam, 2020, 12, 1-9",
      "Loam;",
    ]) {
      assert.equal(partOf(value), "Loam");
    }
  });

  it("is never an identifier or a collection of theses, and a thesis has none", () => {
    for (const value of ["https://example.org/1", "1234-5679", "Electronic Theses and Dissertations"]) {
      assert.equal(partOf(value), undefined);
    }
    assert.equal(partOf("Soil Series", { "dc.type": "Thesis" }), undefined);
    assert.equal(
      partOf("Graduate Works", { "dc.contributor.advisor": "Roe, Bo", "thesis.degree.name": "PhD" }),
      undefined,
    );
  });

  it("is a conference rather than its book series", () => {
    const series = "Lecture Notes in Imaginary Soils";
    const citation = "Lee, A. (2020). Tides of clay. In: 4th Workshop on Soils, pp. 1-9.";
    assert.equal(partOf(series, { "local.conference": "SOILS 2020" }), "SOILS 2020");
    assert.equal(partOf(series, { "dc.identifier.citation": citation }), "4th Workshop on Soils");
    const note = "Paper presented at the 4th Workshop on Soils, Oslo, 2020.";
    assert.equal(partOf(series, { "dc.description": note }), "4th Workshop on Soils");
    assert.equal(partOf(series), series);
  });

  it("is the conference with which a conference paper's note or citation begins a sentence", () => {
    const venue = (more) =>
      partOf("Lecture Notes in Imaginary Soils", { "dc.type": "conferenceObject", ...more });
    const citation = "[WORKSHOP ON SOILS, 4, Oslo, 2020 : proceedings. Oslo: Loamhouse, 2020.]";
    assert.equal(venue({ "dc.identifier.citation": citation }), "WORKSHOP ON SOILS");
    const note = "ISS TC6/WG6.1. Fourth Workshop on Soils (WOS 2020) May 6-8, 2020, Oslo";
    assert.equal(venue({ "dc.description": note }), "Fourth Workshop on Soils (WOS 2020)");
    assert.match(venue({ "dc.description": "We held a workshop for farmers." }), /^Lecture Notes/);
  });

  it("is the journal in its citation rather than a numbered series", () => {
    const article = { type: "Article", relation: "SOIL-WP;2020-6" };
    assert.equal(
      dcWork({ ...article, identifier: "Lee, A. (2020). Tides of clay. Loam, 12(3)." }).venue,
      "Loam",
    );
    assert.equal(dcWork({ type: "Article", relation: "Loam;12" }).venue, "Loam");
  });

  it("of a talk comes from a citation that holds its title, and from no other", () => {
    const venue = (identifier) => dcWork({ type: "Presentation", identifier }).venue;
    assert.equal(
      venue("Lee, A. 2020. Tides of clay. 4th Workshop on Soils, Oslo, 2020."),
      "4th Workshop on Soils",
    );
    assert.equal(venue("Box 12"), undefined);
  });

  it("of a mere text is borne out by an issue or an ISSN", () => {
    assert.equal(dcWork({ type: "text", relation: "Loam ; no. 60 (2020)" }).venue, "Loam");
    assert.equal(dcWork({ type: "text", source: "Loam", identifier: "1234-5679" }).venue, "Loam");
    assert.equal(dcWork({ type: "text", source: "Loam" }).venue, undefined);
  });

  it("is no aggregator's label, note or report series", () => {
    const source = ["reponame:Example", "instname:Example University", "Loam: 29 (2020) pp. 1-9"];
    const relation = ["Includes bibliographical references.", "Soil Research Report;02-05"];
    assert.equal(dcWork({ type: "Article", source, relation }).venue, "Loam");
  });

  it("comes from a relation or source only where the record bears it out", () => {
    const inDspace = { sets: ["col_1_2"] };
    assert.equal(dcWork({ type: "Article", source: "Loam" }).venue, "Loam");
    assert.equal(
      dcWork({ type: "Article", relation: "Loam", source: "Example Press" }, inDspace).venue,
      "Loam",
    );
    assert.equal(dcWork({ type: "Article", source: "Author's site" }, inDspace).venue, undefined);
    assert.equal(
      dcWork({ type: "Article", source: "Soils" }, { sets: ["publication:soils"] }).venue,
      undefined,
    );
    assert.equal(
      dcWork({ type: "Article", relation: ["Soil Working Papers", "ABC/12/2020"] }).venue,
      undefined,
    );
    assert.equal(dcWork({ type: "Photograph", source: "Glass plate" }).venue, undefined);
    assert.equal(dcWork({ type: "Dataset", relation: "Journal of Soils" }).venue, undefined);
  });
});

describe("an OJS article", () => {
  const setNames = { soil: "Soil; Silt and Sand", "soil:FM": "Front Matter" };
  const article = (values, set = "soil:ART", choices = {}) =>
    createReader({ platform: "ojs", setNames }, choices)(dcRecord(values, { sets: ["driver", set] }));

  it("has the journal of its set, or failing that of its source", () => {
    assert.equal(article({ source: "Old Name; Vol. 1 (2020); 1-9" }).venue, setNames.soil);
    assert.equal(
      article({ source: ["1234-5679", "Mud; Marl; Vol. 1 (2020); 1-9"] }, "constructor:ART").venue,
      "Mud; Marl",
    );
  });

  it("has no sponsor for an advisor, even with roles confirmed", () => {
    const work = article({ contributor: "Roe, Bo" }, "soil:ART", { "dc.contributor": "thesisAdvisors" });
    assert.equal(work.advisors, undefined);
  });

  it("gets its journal's path back in an address from the site-wide endpoint of 3.5", () => {
    const { url } = article({ identifier: "https://example.org/index.php/index/article/view/1" });
    assert.equal(url, "https://example.org/index.php/soil/article/view/1");
  });

  it("has each author once and its paragraphs apart", () => {
    const work = article({
      "creator@en": ["Lee, Ann; Oslo, Norway", "Wira"],
      "creator@ru": "Ли, Анна",
      description: "We dig &amp; sift.Clay drains, as Node.js shows.",
    });
    assert.deepEqual(
      [work.authors, work.abstract],
      [["Lee, Ann", "Wira"], "We dig & sift. Clay drains, as Node.js shows."],
    );
  });

  it("is front matter if its section is", () => assert.equal(article({}, "soil:FM").type, FRONT_MATTER));
});
