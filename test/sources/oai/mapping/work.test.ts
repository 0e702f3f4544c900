import assert from "node:assert/strict";
import { createReader } from "../../../../src/sources/oai/mapping/reader.js";
import { dcRecord, dcWork, dspaceWork, pick, readXml } from "./records.js";

// Every value here is made up.
const ENGLISH = "We dug forty pits in the terraces and measured how quickly the water drained away.";
const PORTUGUESE = "Cavamos quarenta covas nos terraços e medimos a rapidez com que a água escoava.";

describe("the texts of a record", () => {
  const titles = {
    "dc.title": "The tides of the clay terraces",
    "dc.title.alternative": "As marés dos terraços de argila",
  };

  it("pair each title with the abstract in its language, whatever the tags say", () => {
    const work = dspaceWork({ ...titles, "dc.description.abstract@por": [PORTUGUESE, ENGLISH] });
    assert.equal(work.abstract, ENGLISH);
    assert.deepEqual(
      work.translations.map(({ title, abstract }) => [title, abstract]),
      [[titles["dc.title.alternative"], PORTUGUESE]],
    );
  });

  it("give the original the only abstract, and keep an abstract that has no title", () => {
    assert.equal(dspaceWork({ ...titles, "dc.description.abstract": PORTUGUESE }).abstract, PORTUGUESE);
    assert.deepEqual(dcWork({ description: [ENGLISH, PORTUGUESE] }).translations, [{ abstract: PORTUGUESE }]);
  });

  it("take the abstract from among notes, funders and provenance", () => {
    const notes = [
      "Thesis (Ph.D.)--Example University, 2020.",
      "Example Science Foundation (Grant 12)",
      "Submitted by Ann Lee (ann@example.org) on 2020-01-01. No. of bitstreams: 1.",
      "Includes bibliographical references.",
      "https://example.org/thumbnail.jpg",
      "ix, 295 leaves : ill. ; 29 cm.",
      "Comment: 13 pages, with a new proof.",
      "Dissertação mest., Solos, Universidade Exemplo, 2020",
      "The student, Ann Lee, accepted the attached license on 2020-01-01 at 10:00.",
    ];
    const work = dcWork({ description: [...notes, ENGLISH, "A.L. acknowledges the help of a fund."] });
    assert.deepEqual([work.abstract, work.type], [ENGLISH, "thesis"]);
    assert.equal(dcWork({ description: notes }).abstract, undefined);
  });

  it("read a language tag that is written into them", () => {
    assert.deepEqual(pick(dcWork({ title: "[pt] Marés" }), { title: 0, language: 0 }), {
      title: "Marés",
      language: "pt",
    });
  });
});

describe("the people of a record", () => {
  it("come from the Brazilian fields, with Lattes ids and ORCIDs but no tax numbers", () => {
    const work = dspaceWork({
      "dc.creator": "Lima, Ana",
      "dc.creator.ID": "123.456.789-09",
      "dc.contributor.advisor-co1": "Reis, Bia",
      "dc.contributor.advisor-co1ID": "https://orcid.org/0000-0002-1825-0097",
      "dc.contributor.advisor1": "Dias, Caio",
      "dc.contributor.advisor1ID": "12345678909",
      "dc.contributor.advisor1Lattes": "http://lattes.cnpq.br/0000000000000001",
      "dc.contributor.referee1": "Melo, Davi",
      "dc.contributor.referee1Lattes": "http://lattes.cnpq.br/0000000000000002",
    });
    const expected = {
      type: "thesis",
      authorIds: undefined,
      advisors: ["Dias, Caio", "Reis, Bia"],
      advisorIds: ["http://lattes.cnpq.br/0000000000000001", "https://orcid.org/0000-0002-1825-0097"],
      committee: ["Melo, Davi"],
    };
    assert.deepEqual(pick(work, expected), expected);
  });

  it("take an ORCID from another schema, and are never a tax number", () => {
    const work = dspaceWork({
      "dc.creator": ["Lima, Ana", "CPF:12345678909"],
      "dc.contributor.advisor": "Dias, Caio",
      "renati.advisor.orcid": "0000-0002-1825-0097",
    });
    assert.deepEqual([work.authors, work.advisorIds], [["Lima, Ana"], ["0000-0002-1825-0097"]]);
  });

  it("include the director of a thesis as its advisor, but not that of a film", () => {
    const advisors = (type) => dspaceWork({ "dc.type": type, "dc.contributor.director": "Roe, Bo" }).advisors;
    assert.deepEqual([advisors("Tesis"), advisors("Video")], [["Roe, Bo"], undefined]);
  });

  it("are listed once if two fields name them, and apart if one value does", () => {
    const work = dspaceWork({ "dc.contributor.author": "Lee, Ann; Roe, Bo", "dc.creator": "Lee, Ann" });
    assert.deepEqual(work.authors, ["Lee, Ann", "Roe, Bo"]);
  });

  it("include unlabelled advisors only once confirmed, and only persons on theses", () => {
    const contributor = [
      "Example University. Faculty of Soils",
      "Roe, Bo",
      "http://lattes.cnpq.br/1",
      "Soil Science",
      "Dr Cy Poe",
    ];
    const roles = (target, type) => {
      const read = createReader({ platform: "dspace", setNames: {} }, target && { "dc.contributor": target });
      const { advisors, committee } = read(dcRecord({ type, contributor }));
      return [advisors, committee];
    };
    assert.deepEqual(roles(undefined, "Thesis"), [undefined, undefined]);
    assert.deepEqual(roles("advisorThenCommittee", "Thesis"), [["Roe, Bo"], ["Cy Poe"]]);
    assert.deepEqual(roles("thesisAdvisors", "Thesis"), [["Roe, Bo", "Cy Poe"], undefined]);
    assert.deepEqual(roles("thesisAdvisors", "Book"), [undefined, undefined]);
  });
});

describe("the type of a record", () => {
  it("is thesis for a mere text in a collection of theses", () => {
    const type = (type, source) => dcWork({ type, source }).type;
    assert.equal(type("text", "Doctoral Dissertations"), "thesis");
    assert.equal(type("text", "Dissertation Writing Guides"), "text");
    assert.equal(type("Dataset", "Doctoral Dissertations"), "dataset");
  });

  it("is not taken from a word within another", () => {
    assert.equal(dcWork({ type: ["Dataset", "untilArticleAppears"] }).type, "dataset");
    assert.equal(dcWork({ type: "Diplomatic letter" }).type, "diplomatic letter");
    assert.equal(dcWork({ type: "Postdoctoral report" }).type, "report");
  });
});

describe("the year and addresses of a record", () => {
  it("are not the days of deposit that DSpace's ETD-MS lists first", () =>
    assert.equal(dcWork({ date: ["2024-01-15", "2024-01-15", "2018"] }).year, 2018));

  it("are those of the work, not of its deposit or its file", () => {
    const work = dcWork(
      {
        type: "Article",
        date: [
          "2024-01-01T10:00:00Z",
          "WITHHELD:1200",
          "info:eu-repo/date/embargoEnd/2022-01-01",
          "May 2020",
        ],
        identifier: ["https://example.org/7/1/a.pdf", "https://example.org/", "hdl:1234/7", "1234-5679"],
        relation: ["https://publisher.example/a", "https://example.org/7/", "https://doi.org/10.5555/a"],
      },
      { identifier: "oai:example.org:7" },
    );
    const expected = {
      year: 2020,
      doi: "10.5555/a",
      url: "https://example.org/7/",
      urls: ["https://hdl.handle.net/1234/7"],
      issn: ["1234-5679"],
    };
    assert.deepEqual(pick(work, expected), expected);
  });

  it("do not include the DOI of a paper that a dataset relates to", () => {
    assert.equal(dcWork({ type: "Dataset", relation: "https://doi.org/10.5555/a" }).doi, undefined);
  });
});

describe("the embargo of a record", () => {
  const embargoed = { "dc.rights": "info:eu-repo/semantics/embargoedAccess" };
  const deposited = { "dc.date.accessioned": "2020-01-01T10:00:00Z" };
  const cases = [
    ["has no end if none is given", embargoed, ["embargoed", undefined]],
    [
      "ends as stated",
      { ...embargoed, "dc.date.embargo": "info:eu-repo/date/embargoEnd/2031-02-03" },
      ["embargoed", "2031-02-03"],
    ],
    ["is read from a local field", { "local.embargo.lift": "2031-02-03" }, [undefined, "2031-02-03"]],
    [
      "is read from a note",
      { "dc.description": "Access is restricted until Feb. 2031." },
      [undefined, "2031-02-28"],
    ],
    [
      "may last until further notice",
      { "dc.embargo.terms": "Until further notice" },
      ["embargoed", undefined],
    ],
    ["may be for ever", { "dc.embargo.terms": "forever" }, ["embargoed", undefined]],
    [
      "is implied by a release still to come",
      { "dc.date.available": "2999-02-03" },
      [undefined, "2999-02-03"],
    ],
    [
      "ends at a release after the deposit",
      { ...embargoed, ...deposited, "dc.date.available": "2021-02-03" },
      ["embargoed", "2021-02-03"],
    ],
    [
      "does not end at the deposit",
      { ...embargoed, ...deposited, "dc.date.available": "2020-01-01T10:00:00Z" },
      ["embargoed", undefined],
    ],
    [
      "is none for a file that is closed for good",
      { "dc.rights": "restrictedAccess", "dc.date.embargo": "10000-01-01" },
      ["restricted", undefined],
    ],
    ...[
      ["12 months", "2021-01-01"],
      ["1095 days", "2022-12-31"],
      ["P2Y", "2022-01-01"],
      ["6 meses", "2020-07-01"],
      ["Restrict to campus for one year, then open", "2021-01-01"],
      ["2 years from 2020-06-01", "2022-06-01"],
    ].map(([length, end]) => [
      `of "${length}" is counted from the latest start`,
      { ...deposited, "dc.date.issued": "2019", "dc.embargo.terms": length },
      ["embargoed", end],
    ]),
    [
      "may be a length in a note",
      { "dc.date.issued": "2020-03", "dc.description": "Embargoed for 24 months." },
      ["embargoed", "2022-03-31"],
    ],
    ["has no end if a length has no start", { "dc.embargo.terms": "12 months" }, ["embargoed", undefined]],
    [
      "ends on a stated day rather than after its length",
      { ...deposited, "dc.embargo.terms": "5 years", "dc.embargo.lift": "2021-02-03" },
      ["embargoed", "2021-02-03"],
    ],
    [
      "is none if its length is nothing",
      { ...deposited, "dc.embargo.terms": "0 months" },
      [undefined, undefined],
    ],
    [
      "does not end at its start or at a year in its reason",
      { ...embargoed, "dc.date.embargostart": "2020-01-01", "local.embargo.reason": "Patent of 2019" },
      ["embargoed", undefined],
    ],
    ["is DSpace's own access status", { "others.access-status": "embargo" }, ["embargoed", undefined]],
    [
      "is implied by an unlabelled moment still to come",
      { "dc.date": ["2020-01-01T10:00:00Z", "2999-02-03T09:00:00Z", "2020"] },
      [undefined, "2999-02-03"],
    ],
    ["is none where the field denies it", { "dc.description.embargo": "No embargo" }, [undefined, undefined]],
    [
      "is none in a work about one",
      { "dc.description": "Embargoed goods still reached the port." },
      [undefined, undefined],
    ],
  ];
  for (const [behaviour, values, expected] of cases) {
    it(behaviour, () => {
      const { access, embargoUntil } = dspaceWork(values);
      assert.deepEqual([access, embargoUntil], expected);
    });
  }

  it("is read with its end from the access status in xoai", () => {
    const work = readXml(`<metadata xmlns="http://www.lyncode.com/xoai">
      <element name="dc"><element name="title"><element name="none"><field name="value">Tides</field></element></element></element>
      <element name="others"><field name="handle">1/2</field><element name="access-status">
        <field name="value">embargo</field><field name="embargo">2031-02-03</field>
      </element></element></metadata>`);
    assert.deepEqual([work.access, work.embargoUntil], ["embargoed", "2031-02-03"]);
  });
});
