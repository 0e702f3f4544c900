import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../../src/common/package.js";
import { cleanName } from "../../../../src/sources/clean/names.js";
import { cleanWork } from "../../../../src/sources/clean/work.js";
import { fieldsOf } from "../../../../src/sources/oai/formats/index.js";
import { createReader, readRecord } from "../../../../src/sources/oai/mapping/reader.js";
import { readSavedRecords } from "../../../../src/sources/oai/protocol/response.js";
import { childOf, descendantsOf, textOf } from "../../../../src/sources/oai/xml/elements.js";
import { parseXml } from "../../../../src/sources/oai/xml/parser.js";
import { pick, record } from "./records.js";

const read = (...path) => readFileSync(join(packagePath("../shared/hosts"), ...path));
const expectations = JSON.parse(read("oai", "expected.json").toString());
const recordsIn = (file) =>
  file.includes("-notoai") ? [record(read("oai", file).toString())] : readSavedRecords(read("oai", file));
const live = (records) => records.filter(({ deleted }) => !deleted);
const oneLine = (text) => text.replace(/\s+/g, " ");

describe("the recorded repositories", () => {
  for (const [file, { records, deleted, first }] of Object.entries(expectations)) {
    it(`${file} gives its expected values`, () => {
      const all = recordsIn(file);
      const works = live(all).map(readRecord);
      assert.deepEqual([works.filter(Boolean).length, all.length - works.length], [records, deleted]);
      if (!first) return;
      const expected = {
        id: first.identifier ?? works[0].id,
        title: first.title.replace(/^\[pt\] /, ""),
        authors: first.authors?.map(cleanName),
        advisors: first.advisors?.map(cleanName),
        venue: first.venue,
        year: first.year,
      };
      assert.deepEqual(pick(works[0], expected), expected);
      if (!first.contributors) return;
      const unlabelled = fieldsOf(live(all)[0].metadata).filter(({ name }) => name === "dc.contributor");
      assert.deepEqual(
        unlabelled.map(({ value }) => oneLine(value)),
        first.contributors,
      );
    });
  }

  it("all give clean works, with no address, provenance or markup, and a likely year", () => {
    const files = readdirSync(packagePath("../shared/hosts/oai")).filter((name) =>
      /(?<!-none-.*)\.xml$/.test(name),
    );
    const works = files.flatMap(recordsIn).flatMap((each) => readRecord(each) ?? []);
    assert.ok(works.length > 1600);
    for (const work of works) {
      assert.doesNotMatch(JSON.stringify(work), /someone@|Submitted by|No\. of bitstreams|<\/\w+>|&amp;/);
      assert.deepEqual(cleanWork(work), work);
      assert.ok(work.year === undefined || (work.year >= 1800 && work.year <= 2026), work.id);
      assert.ok(work.type !== "thesis" || !work.venue, work.id);
    }
  });

  it("give the advisors that their contributors begin with, once an admin has confirmed the guess", () => {
    const confirmed = createReader(
      { platform: "other", setNames: {} },
      { "dc.contributor": "advisorThenCommittee" },
    );
    const theses = Object.entries(expectations).filter(
      ([file, { first }]) => /theses|hacettepe/.test(file) && first?.contributors && !file.includes("ghent"),
    );
    assert.ok(theses.length >= 7);
    for (const [file, { first }] of theses) {
      const work = confirmed(live(recordsIn(file))[0]);
      assert.deepEqual(work.advisors, [first.contributors[0]], file);
      assert.doesNotMatch(String(work.committee), /School|Sciences|Universidade/, file);
    }
  });
});

for (const version of ["3.3", "3.4", "3.5"]) {
  describe(`the recordings of OJS ${version}`, () => {
    const sets = descendantsOf(parseXml(read("ojs", version, "site-ListSets.xml").toString()), "set");
    const setNames = Object.fromEntries(
      sets.map((set) => [textOf(childOf(set, "setSpec")), textOf(childOf(set, "setName"))]),
    );
    const readArticle = createReader({ platform: "ojs", setNames });
    const worksIn = (file) => live(readSavedRecords(read("ojs", version, file))).map(readArticle);
    const lists = readdirSync(packagePath(`../shared/hosts/ojs/${version}`)).filter((name) =>
      /ListRecords|paged/.test(name),
    );
    const inDublinCore = new Map(worksIn("site-ListRecords-oai_dc.xml").map((work) => [work.id, work]));

    it("give a bilingual article whole", () => {
      const [work] = worksIn("site-ListRecords-oai_dc.xml").filter(({ id }) => id.endsWith("article/1"));
      assert.equal(work.venue, setNames.soil);
      assert.match(work.abstract, /pits & measured infiltration\. Drainage rose when pH < 6\.$/);
      assert.deepEqual(
        [work.authors.length, work.keywords.length, work.year, work.advisors],
        [2, 3, 2026, undefined],
      );
      assert.deepEqual(
        work.translations.map(({ language, keywords }) => [language, keywords.length]),
        [["es", 2]],
      );
    });

    for (const file of lists) {
      it(`${file} agrees with the site's oai_dc, and leads to the article's own journal`, () => {
        for (const work of worksIn(file)) {
          const { venue, authors, year, abstract, title } = inDublinCore.get(work.id);
          const journal = work.sets[0].split(":")[0];
          const expected = { venue, authors, year, abstract, advisors: undefined };
          assert.deepEqual(pick(work, expected), expected);
          assert.equal(venue, setNames[journal]);
          assert.ok(title.startsWith(work.title), work.title);
          assert.match(work.url, new RegExp(`/index\\.php/${journal}/article/view/\\d+$`));
        }
      });
    }

    it("name the same journals on a saved page, where the sets' names are not known", () => {
      for (const each of live(readSavedRecords(read("ojs", version, "site-ListRecords-oai_dc.xml")))) {
        assert.deepEqual(readRecord(each), inDublinCore.get(each.identifier));
      }
    });
  });
}
