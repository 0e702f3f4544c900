import assert from "node:assert/strict";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { h5ByCitations } from "../../src/evaluation/h5.js";
import { loadSettings } from "../../src/settings/settings.js";
import { importVenues } from "../../src/venues/import.js";
import { college } from "../support/college.js";
import { assertClose } from "../support/matrices.js";
import { JOURNALS, PRESS_WORKS } from "../support/press.js";
import { scratchFile } from "../support/scratch.js";

async function reportOn({ store }, task) {
  const [report] = (await evaluate(store, await loadSettings(store), { task, year: 2019 }, { progress() {} }))
    .reports;
  return { ...report, table: (title) => report.tables.find((table) => table.title === title) };
}
const labelsOf = ({ rows }) => rows.map(([label]) => label);

describe("the venue experiments", () => {
  let site;
  before(async () => {
    // The last journal publishes a single work in the years that are asked about.
    const works = PRESS_WORKS.filter(
      ({ year, venue, id }) => year < 2019 || venue !== JOURNALS[4] || id === "paper-299",
    );
    const tagged = works.map((work) => ({
      ...work,
      references: [],
      language: work.venue === JOURNALS[0] ? "la" : "eo",
    }));
    site = await college(tagged);
  });

  it("give top-k and MRR by language, by venue and by what the query gives", async () => {
    const { table, methods } = await reportOn(site, "venues");
    const ofBlend = table("By language").rows.filter(([, method]) => method === "blend");
    assert.deepEqual(
      ofBlend.map(([language, , cases]) => [language, cases]),
      [
        ["eo", 37],
        ["la", 12],
      ],
    );
    // Popularity ranks the five journals the same way for every case.
    const [, overVenues] = table("Averaged over venues").rows.find(([method]) => method === "popularity");
    assertClose([overVenues], [(1 + 1 / 2 + 1 / 3 + 1 / 4 + 1 / 5) / 5]);
    assert.notEqual(methods.popularity.MRR.toFixed(3), overVenues.toFixed(3));
    assert.deepEqual(labelsOf(table("blend, by what the query gives")), [
      "text",
      "text and authors",
      "authors",
    ]);
  });

  it("give PAVE's curves, groups and sweeps, and say why there is no Ave-Quality", async () => {
    const { table, methods, notes } = await reportOn(site, "author-venues");
    const f1 = table("F1 by length of list");
    assert.deepEqual(f1.columns.slice(1), ["blend", "pave", "plain-walk", "topics", "friends", "popularity"]);
    assert.equal(f1.rows.length, 25);
    assert.equal(Math.max(...f1.rows.map((row) => row[2])), methods.pave["best F1"]);
    assert.deepEqual(labelsOf(table("By the author's number of works")), [
      "pave, 8 to 15 works",
      "blend, 8 to 15 works",
    ]);
    assert.deepEqual(labelsOf(table("pave by damping")), ["0.2", "0.4", "0.6", "0.8"]);
    assert.equal(table("pave by the reading of its level term").rows.length, 4);
    assert.match(notes.join("\n"), /Ave-Quality cannot be had/);
  });

  it("average the catalogue's h5, and never count an unknown one as zero", async () => {
    await importVenues(site.store, [
      scratchFile("venues.csv", `name,h5\n${JOURNALS[0]},30\n${JOURNALS[1]},30`),
    ]);
    const { table } = await reportOn(site, "author-venues");
    assert.deepEqual(table("Ave-Quality by length of list").rows.at(-1).slice(1, 4), [30, 30, 30]);
  });
});

describe("the h5-index by citations", () => {
  it("counts only the works of the last five years", () => {
    const cited = [
      [2020, 3],
      [2018, 2],
      [2016, 2],
      [2015, 9],
      [2015, 9],
    ];
    const works = cited.flatMap(([year, citations], key) => [
      { key, year, links: { venue: 1, cites: [] } },
      ...Array(citations).fill({ key: 99, year: 2020, links: { venue: 2, cites: [key] } }),
    ]);
    assert.deepEqual(
      [...h5ByCitations({ works, latestYear: 2020 })],
      [
        [1, 2],
        [2, 0],
      ],
    );
  });
});
