import assert from "node:assert/strict";
import { outcomeOf } from "../../../src/jobs/jobs.js";
import { college } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { BEES, doajFile, factsByName, importVenues, SOILS, VERSE } from "../../venues/catalogue.js";

describe("the venue catalogue in the console", () => {
  let site, admin;
  before(async () => {
    site = await college();
    await importVenues(
      site,
      doajFile([{ title: SOILS, online: "0000-0019", apc: "Yes", amount: "700 USD", weeks: 9 }]),
    );
    admin = await openConsole(site);
  });
  const pathOf = async (name) =>
    /\/venues\/v\d+/.exec((await admin.get("/venues").query({ search: name })).text)?.[0];
  const DOAJ_FORM = {
    issn: "0000-0019",
    fee: "700 USD",
    openAccess: "full",
    indexes: "DOAJ",
    status: "active",
    weeksToPublication: "9",
  };

  it("keeps as the library's own only what was changed in the form", async () => {
    const path = await pathOf(SOILS);
    assert.match((await admin.get(path)).text, /name="fee"[^>]*value="700 USD"/);
    await admin.post(path, { ...DOAJ_FORM, fee: "€ 650", indexes: "DOAJ; Scopus" }).expect(303);
    await admin.post(`${path}/remove`, { origin: "doaj" }).expect(303);
    assert.deepEqual((await factsByName(site))[SOILS], {
      fee: [{ amount: 650, currency: "EUR" }],
      indexes: ["Scopus"],
    });
  });

  it("hands a wrong form back with what was typed, and saves none of it", async () => {
    const { text } = await admin.post(await pathOf(VERSE), { fee: "900", scope: "Verse <b>" }).expect(400);
    assert.match(text, /Verse &lt;b&gt;[^]*aria-invalid="true"[^>]*value="900"[^]*add its currency/);
    assert.equal((await factsByName(site))[VERSE], undefined);
  });

  it("adds a venue once, and removes it again", async () => {
    await admin.post("/venues/new", { name: BEES, h5: "4" }).expect(303);
    assert.match((await admin.get("/venues?view=withheld")).text, /Fictional Bees.*No scope or papers/);
    assert.match(
      (await admin.post("/venues/new", { name: BEES.toUpperCase() }).expect(400)).text,
      /Edit that venue/,
    );
    await admin.post(`${await pathOf(BEES)}/remove`).expect(303);
    assert.equal(await pathOf(BEES), undefined);
  });

  it("imports an upload as a job, and downloads the catalogue", async () => {
    const { headers } = await admin.post(
      "/venues/import",
      {},
      { name: "ours.csv", content: `name,h5\n${VERSE},7` },
    );
    const { summary } = await outcomeOf(site.store, Number(headers.location.split("/").at(-1)));
    assert.match(summary, /1 venue added to the catalogue/);
    assert.match((await admin.get("/venues/export")).text, /Unwritten Verse,.*,7,/);
  });

  it("is closed to the graduate office", async () => {
    await (await openConsole(site, { role: "office" })).get("/venues").expect(403);
  });
});
