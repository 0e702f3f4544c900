import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { merge, undo } from "../../src/corpus/identity/decisions.js";
import { listJobs } from "../../src/jobs/jobs.js";
import { currentRevision } from "../../src/store/store.js";
import { exportText } from "../../src/transfer/export.js";
import { WHOLE_DIRECTORY } from "../../src/venues/import.js";
import { fromLines } from "../support/cli.js";
import { college, work, WORKS } from "../support/college.js";
import { workbookOf } from "../support/files.js";
import {
  ASTRONOMY,
  BEES,
  CATALOGUE,
  doajFile,
  factsByName,
  importVenues,
  SOILS,
  VERSE,
} from "./catalogue.js";

const exported = ({ store }, format = "jsonl") => text(exportText(store, "venues", format));
const venuesOf = async (site) => fromLines(await exported(site));
const idOf = async (site, name) => (await venuesOf(site)).find((venue) => venue.name === name).id;
const rejectedFor = (cause) => (error) => cause.test(error.messages.join("\n"));

describe("importing a library's own venues", () => {
  it("reads columns that name a currency or a year, and of two years the later", async () => {
    const site = await college();
    const fee = (currency) => [{ amount: 1500, currency }];
    for (const [content, facts] of [
      [`Journal;APC (EUR);Impact Factor 2025\n${SOILS};1.500;2,4`, { fee: fee("EUR"), impactFactor: 2.4 }],
      [`Journal;Fee 2026 [£];JIF (2025);JIF (2024)\n${SOILS};1500;3;1`, { fee: fee("GBP"), impactFactor: 3 }],
      [`Journal;APC (EUR)\n${SOILS};1500 CHF`, { fee: fee("CHF"), impactFactor: 3 }],
      [[{ name: SOILS, "APC in USD": 1500 }], { fee: fee("USD"), impactFactor: 3 }],
    ]) {
      await importVenues(site, content);
      assert.deepEqual((await factsByName(site))[SOILS], facts);
    }
  });

  it("describes known venues and adds the others, and changes nothing the second time or from its export", async () => {
    const site = await college();
    assert.equal(
      (await importVenues(site, CATALOGUE)).summary,
      "3 venues added to the catalogue, 0 updated, 0 unchanged.",
    );
    assert.deepEqual((await venuesOf(site)).map(({ name, works }) => [name, works]).sort(), [
      [ASTRONOMY, 4],
      [SOILS, 4],
      [VERSE, 4],
      [BEES, 0],
    ]);
    assert.deepEqual((await factsByName(site))[ASTRONOMY], {
      openAccess: "hybrid",
      location: "São Paulo",
      languages: ["en", "pt"],
    });

    const revision = await currentRevision(site.store);
    for (const again of [CATALOGUE, await exported(site), await exported(site, "csv")])
      assert.deepEqual((await importVenues(site, again)).messages, []);
    assert.equal(await currentRevision(site.store), revision);
  });

  it("reads a table as people save it", async () => {
    const rows = [
      ["Our journals"],
      [],
      ["Journal", "E-ISSN", "APC", "Currency", "Impact Factor", "Shelf"],
      [SOILS.toUpperCase(), "00000019", "1.200,50", "eur", "2,5", "B4"],
    ];
    for (const content of [rows.map((row) => row.join(";")).join("\r\n"), workbookOf({ Venues: rows })]) {
      const site = await college();
      assert.match((await importVenues(site, content)).messages.join(), /left out .*"Shelf"/);
      assert.deepEqual(await factsByName(site), {
        [SOILS]: { issn: ["0000-0019"], fee: [{ amount: 1200.5, currency: "EUR" }], impactFactor: 2.5 },
      });
    }
  });

  it("keeps what a file has no column for, clears what it leaves empty, and finds a venue by its ISSN alone", async () => {
    const site = await college();
    await importVenues(site, CATALOGUE);
    await importVenues(site, "issn,h5,ranking\n0000-0019,31,\n0000-0027,5,Q4");
    const facts = await factsByName(site);
    assert.deepEqual(
      [facts[SOILS].h5, facts[SOILS].ranking, facts[SOILS].impactFactor],
      [31, undefined, 2.5],
    );
    assert.equal(Object.keys(facts).length, 3);
  });

  it("makes no venue of a note under the table", async () => {
    const site = await college();
    const { messages } = await importVenues(site, `name,h5\n${BEES},3\n\nSource: the library`);
    assert.match(messages.join(), /left out 1 record with an unknown name and no facts/);
    assert.deepEqual(await factsByName(site), { [BEES]: { h5: 3 } });
  });

  it("makes no venue of a row of totals", async () => {
    const site = await college();
    const { messages } = await importVenues(site, `name,h5\n${BEES},3\nSubtotal,3\nAverage:,3\nTOTAL,3`);
    assert.match(messages.join(), /left out 3 records summing up the others/);
    await importVenues(site, "name,issn,fee,currency\nTotal,,900,EUR");
    assert.deepEqual(await factsByName(site), { [BEES]: { h5: 3 } });
  });

  it("imports nothing if a row is rejected, unless told to skip it", async () => {
    const site = await college();
    const file = `name,fee\n${SOILS},900 EUR\n${VERSE},900\n${SOILS},800 EUR\n,5 EUR`;
    await assert.rejects(
      importVenues(site, file),
      rejectedFor(/line 3: .*currency[^]*line 4: line 2 gives other facts[^]*line 5: it has no name or issn/),
    );
    assert.deepEqual(await factsByName(site), {});
    assert.match(
      (await importVenues(site, file, { skipInvalid: true })).summary,
      /^1 venue added.*3 rows skipped/,
    );
  });

  it("takes a full name for its abbreviation, but not a word for a section's letter", async () => {
    const site = await college([work("soil-0", { venue: "Imag. Soil Lett. A" })]);
    await importVenues(site, [
      { name: "Imaginary Soil Letters A", h5: 1 },
      { name: "Imaginary Soil Letters Annual", h5: 2 },
    ]);
    assert.deepEqual(await factsByName(site), {
      "Imag. Soil Lett. A": { h5: 1 },
      "Imaginary Soil Letters Annual": { h5: 2 },
    });
  });

  it("keeps facts through a later harvest, a merge and its undoing", async () => {
    const site = await college();
    await importVenues(site, CATALOGUE);
    const before = await factsByName(site);
    await site.add([{ id: "bee-0", title: "Hives in winter", venue: BEES }]);
    assert.equal((await venuesOf(site)).find(({ name }) => name === BEES).works, 1);
    await merge(site.store, [await idOf(site, SOILS), await idOf(site, ASTRONOMY)]);
    const merged = Object.values(await factsByName(site)).find(({ h5 }) => h5);
    assert.equal(merged.location, "São Paulo");
    await undo(site.store);
    assert.deepEqual(await factsByName(site), before);
  });

  it("queues a training when a scope changes, and for no other fact", async () => {
    const site = await college();
    await importVenues(site, [{ name: SOILS, h5: 3 }]);
    assert.deepEqual(await listJobs(site.store), []);
    await importVenues(site, [{ name: SOILS, scope: "Soil." }]);
    assert.deepEqual(
      (await listJobs(site.store)).map(({ kind }) => kind),
      ["train"],
    );
  });
});

describe("importing DOAJ's file", () => {
  const soils = { title: SOILS, online: "0000-0019", apc: "Yes", amount: "700 USD; 600 GBP" };

  it("reads its columns, and passes over an odd cell", async () => {
    const site = await college();
    const { messages } = await importVenues(
      site,
      doajFile([
        {
          ...soils,
          print: "0000-0027",
          url: "https://soils.example/",
          instructions: "https://soils.example/submit",
          keywords: "soil;, worms",
          subjects: "Agriculture: Plant culture | Science: Biology (General)",
          languages: "Portuguese, English",
          country: "Brazil",
          licence: "CC BY, CC BY-NC",
          weeks: 12,
          otherFees: "No",
        },
        { title: VERSE, online: "0000-0035", apc: "No", otherFees: "Yes", url: "not an address" },
        { title: ASTRONOMY, online: "0000-0043", apc: "Yes", continuedBy: "0000-0051" },
      ]),
    );
    const facts = await factsByName(site);
    assert.deepEqual(facts[SOILS], {
      keywords: ["soil", "worms", "Plant culture", "Biology"],
      issn: ["0000-0027", "0000-0019"],
      location: "Brazil",
      languages: ["pt", "en"],
      url: "https://soils.example/",
      submissionUrl: "https://soils.example/submit",
      openAccess: "full",
      fee: [
        { amount: 700, currency: "USD" },
        { amount: 600, currency: "GBP" },
      ],
      otherFees: false,
      licences: ["CC BY", "CC BY-NC"],
      indexes: ["DOAJ"],
      weeksToPublication: 12,
      status: "active",
    });
    assert.deepEqual([facts[VERSE].fee, facts[VERSE].otherFees], [[{ amount: 0 }], true]);
    assert.deepEqual([facts[ASTRONOMY].fee, facts[ASTRONOMY].status], [undefined, "ceased"]);
    assert.equal(messages.length, 2);
    assert.match(
      messages.join("\n"),
      /line 3, url is "not an address"[^]*3 venues without an ISSN by title alone/,
    );
  });

  it("never overrules the library, and is not frozen by importing an export", async () => {
    const site = await college();
    await importVenues(site, [{ name: SOILS, fee: "0", indexes: "Scopus" }]);
    await importVenues(site, doajFile([{ ...soils, weeks: 12 }]));
    await importVenues(site, await exported(site, "csv"));
    await importVenues(site, doajFile([{ ...soils, weeks: 20 }]));
    const { fee, indexes, weeksToPublication } = (await factsByName(site))[SOILS];
    assert.deepEqual([fee, indexes, weeksToPublication], [[{ amount: 0 }], ["DOAJ", "Scopus"], 20]);
  });

  it("gives no venue the facts of another journal with its title", async () => {
    const site = await college([...WORKS, work("soil-0", { id: "short", venue: "Ann. Mad. Up" })]);
    await importVenues(site, [{ name: SOILS, issn: "0000-0086" }]);
    const file = doajFile([
      soils,
      { title: VERSE, online: "0000-0035" },
      { title: VERSE, online: "0000-0043" },
      { title: "Annual Madrigal Update", online: "0000-0051" },
    ]);
    await importVenues(site, file);
    const open = (await venuesOf(site)).filter(({ openAccess }) => openAccess);
    assert.deepEqual(
      open.map(({ name, works }) => [name, works]),
      [
        [`${SOILS} (ISSN 0000-0019)`, 0],
        [`${VERSE} (ISSN 0000-0035)`, 0],
        [`${VERSE} (ISSN 0000-0043)`, 0],
        ["Annual Madrigal Update (ISSN 0000-0051)", 0],
      ],
    );
    assert.match(
      (await importVenues(site, file)).summary,
      /^0 venues added to the catalogue, 0 updated, 4 unchanged/,
    );
  });

  it("from the whole directory describes only known venues, and forgets those no longer listed", async () => {
    const site = await college();
    await importVenues(
      site,
      doajFile([
        { title: VERSE, online: "0000-0035" },
        { title: BEES, online: "0000-0043" },
      ]),
    );
    const strangers = Array.from({ length: WHOLE_DIRECTORY }, (_, at) => ({ title: `Stranger ${at}x` }));
    const { messages } = await importVenues(site, doajFile([soils, ...strangers]));
    assert.match(messages.join("\n"), /Left out 10,000 journals[^]*no longer lists 2 journals/);
    assert.deepEqual(Object.keys(await factsByName(site)), [SOILS]);
    assert.equal((await venuesOf(site)).length, 3);
  });
});
