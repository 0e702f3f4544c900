import assert from "node:assert/strict";
import fc from "fast-check";
import { FRONT_MATTER } from "../../../src/corpus/work.js";
import { cleanWork } from "../../../src/sources/clean/work.js";

// Every value here is made up.
const clean = (fields) => cleanWork({ id: "w1", title: "Tides of clay", ...fields });

/** Each case is a value and what it becomes, or just a value that must stay as it is. */
function check(cleaned, cases) {
  for (const each of cases) {
    const [given, expected] = Array.isArray(each) ? each : [each, each];
    assert.equal(cleaned(given), expected);
  }
}

describe("cleaning a work", () => {
  const title = (text) => clean({ title: text }).title;
  const abstract = (text) => clean({ abstract: text }).abstract;
  const name = (text) => clean({ advisors: [text] }).advisors?.[0];

  it("removes markup and every layer of escaping", () => {
    check(title, [
      ["CO<sub>2</sub> in <i>Vicia</i>", "CO2 in Vicia"],
      ["Salt &amp;amp; silt &amp;lt; 6", "Salt & silt < 6"],
      ["&lt;p&gt;One.&lt;/p&gt;&lt;p&gt;Two.&lt;/p&gt;", "One. Two."],
      ['<jats:p class="a">One<br>two</jats:p>', "One two"],
      ["<p>One.<p>Two.", "One. Two."],
      ["<!--[if mso]><xml>x</xml><![endif]--><style>p {}</style>Clay", "Clay"],
      ["  Clay&nbsp;\n\tpots\u000b ", "Clay pots"],
      ["\u0093Clay\u0094", "“Clay”"],
      ["\u001b[32mClay\u001b[K pots", "Clay pots"],
      ["[1m[32mClay[0m pots", "Clay pots"],
    ]);
  });

  it("leaves honest text alone", () => {
    check(title, [
      "When a < b and c > d",
      "R&D at AT&T; a study",
      "List<T> and Map<K, V>",
      "The mean <p> of $\\frac{a}{b}<x>$",
      "The <table> element",
      "Abstract: a history of a genre",
      "?a=1&copy=2",
      "Clay [32m deep] and sand [0m]",
    ]);
  });

  it("drops an abstract's label, but not its subject", () => {
    check(abstract, [
      ["Abstract: We dig.", "We dig."],
      ["<h3>Abstract</h3><p>We dig.</p>", "We dig."],
      ["ABSTRACT We dig.", "We dig."],
      ["AbstractWe dig.", "We dig."],
      ["Abstract\n\nwe dig.", "we dig."],
      ["Resumo - Cavamos.", "Cavamos."],
      "Abstract interpretation finds bugs.",
      "Abstract Data Types hide things.",
      "Abstract Rewriting is old. We use abstract rewriting here.",
      "Abstraction helps.",
      "Abstract-level screening is quick.",
      "One paragraph.\n\nAnother.",
      "粘土。",
    ]);
  });

  it("drops an abstract that says there is none", () => {
    for (const text of ["[no abstract]", "No abstract available.", "N/A", ".", "Abstract", "<p></p>"]) {
      assert.equal(abstract(text), undefined);
    }
  });

  it("keeps no e-mail address", () => {
    check(abstract, [
      ["We dig (ann@example.org). E-mail: bo@example.org", "We dig ."],
      "It lifts P@10.We dig.",
    ]);
    check(name, [
      ["Lee, Ann <ann@example.org>", "Lee, Ann"],
      ["Lee, Ann; Ann@Example.Org", "Lee, Ann"],
    ]);
  });

  it("takes titles and affiliations out of names", () => {
    check(name, [
      ["Lee, Prof. Dr. Ann", "Lee, Ann"],
      ["Associate Professor Ann Lee", "Ann Lee"],
      ["Yrd. Doç. Dr. Ayşe Kaya", "Ayşe Kaya"],
      ["Ann Lee, Ph.D.", "Ann Lee"],
      ["Lee, Ann; Example University", "Lee, Ann"],
      ["Lee, Ann (Soil Science; Chemistry)", "Lee, Ann"],
      ["Lee, Ann (advisor)", "Lee, Ann"],
      ["Ann B. Leeson.", "Ann B. Leeson"],
      ["[et al.]", undefined],
      ["Ann Lee et al.", "Ann Lee"],
      ["Lee, Ann, Example University", "Lee, Ann"],
      ["Lima, Ana [UNEX]", "Lima, Ana"],
      ["Lee, Ann|||0000-0002-1825-0097", "Lee, Ann"],
      ["Lee, Ann https://orcid.org/0000-0002-1825-0097", "Lee, Ann"],
    ]);
  });

  it("takes out a role that is written into a name", () => {
    check(name, [
      ["Çevirmen: Ada Örnek", "Ada Örnek"],
      ["Ejemplo, Ada, miembro del comité", "Ejemplo, Ada"],
      ["Example, Ada, degree supervisor.", "Example, Ada"],
    ]);
  });

  it("leaves other names as they are spelled", () => {
    check(name, [
      ...[
        "Lee, Ann B.",
        "Roe, Bo, Jr.",
        "Wei (Ted) Liu",
        "Lee, Ann, 1963-",
        "Lee, DR",
        "Drake, Ms",
        "ANN LEE",
      ],
      ...["Lee, Ann; Roe, Bo", "Example Institute (Soil Division)", "Wira", "Pe\u0301rez, Ana", "Ing, Todd"],
    ]);
  });

  it("keeps ids beside their names, and no tax number", () => {
    const work = clean({
      authors: ["-", "Lee, Ann", "Roe, Bo", "Wira"],
      authorIds: ["x", "k1", "123.456.789-09"],
    });
    assert.deepEqual(
      [work.authors, work.authorIds],
      [
        ["Lee, Ann", "Roe, Bo", "Wira"],
        ["k1", "", ""],
      ],
    );
    assert.equal(clean({ authors: ["Wira"], authorIds: [""] }).authorIds, undefined);
  });

  it("gives types, DOIs and addresses one form", () => {
    check(
      (type) => clean({ type }).type,
      [
        ["info:eu-repo/semantics/doctoralThesis", "thesis"],
        ["Dissertação", "thesis"],
        ["Journal Article", "article"],
        ["Conference article", "conference-paper"],
        ["http://purl.org/coar/resource_type/c_3248", "chapter"],
        ["Photograph", "photograph"],
        "synthesis",
      ],
    );
    check(
      (doi) => clean({ doi }).doi,
      [
        ["https://doi.org/10.5555/Ab.1", "10.5555/Ab.1"],
        ["none", undefined],
      ],
    );
    check(
      (url) => clean({ url }).url,
      [
        ["javascript:alert(1)", undefined],
        ["https://example.org/?a=1&amp;b=2", "https://example.org/?a=1&b=2"],
      ],
    );
  });

  it("never lets doubt end an embargo early", () => {
    check(
      (embargoUntil) => clean({ embargoUntil }).embargoUntil,
      [
        "2031-02-03",
        ["2031-02-03T00:00:00Z", "2031-02-03"],
        ["2031-02", "2031-02-28"],
        ["2031", "2031-12-31"],
        ["02/03/2031", "2031-03-02"],
        ["3 February 2031", "2031-02-03"],
        ["10000-01-01", "9999-12-31"],
      ],
    );
    assert.equal(clean({ access: "open", embargoUntil: "after the patent" }).access, "embargoed");
    check(
      (access) => clean({ access }).access,
      [
        ["Open Access", "open"],
        ["Embargo", "embargoed"],
        ["CC BY", undefined],
      ],
    );
  });

  it("marks front matter, and no paper that only resembles it", () => {
    for (const text of [
      "Front Matter",
      "Editorial Board, Vol. 3 No. 2",
      "Sumário",
      "Preface",
      "Erratum: Tides",
    ]) {
      assert.equal(clean({ title: text, type: "article" }).type, FRONT_MATTER, text);
    }
    for (const text of [
      "Editorial decisions in science",
      "Cover crops",
      "Index theory",
      "Contents of clay",
    ]) {
      assert.equal(clean({ title: text, type: "article" }).type, "article", text);
    }
    assert.equal(clean({ title: "Introduction", abstract: "We dig. ".repeat(40) }).type, undefined);
  });

  it("drops what is empty", () => {
    const empty = {
      abstract: " ",
      keywords: ["", "-"],
      venue: "",
      authors: [],
      translations: [{ language: "es" }],
    };
    assert.deepEqual(clean(empty), { id: "w1", title: "Tides of clay" });
  });

  it("changes nothing the second time", () => {
    const piece = fc.constantFrom(
      ...[
        "<p>",
        "</p>",
        "<i>",
        "</i>",
        "&amp;",
        "lt;",
        "<",
        ">",
        " ",
        "\n",
        ",",
        "; ",
        ".",
        "(",
        ")",
        "2031",
      ],
      ...["Abstract", "Dr. ", "Leeson", "Ph.D.", "University", "a@example.org", "embargoed", "info:a/"],
    );
    const text = fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(""));
    const texts = fc.array(text, { maxLength: 3 });
    const shape = { title: text, abstract: text, type: text, venue: text, access: text, embargoUntil: text };
    fc.assert(
      fc.property(fc.record({ ...shape, authors: texts, keywords: texts, references: texts }), (fields) => {
        const once = clean(fields);
        assert.deepEqual(cleanWork(once), once);
      }),
      { numRuns: 1000 },
    );
  });
});
