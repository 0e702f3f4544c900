import assert from "node:assert/strict";
import { Bundles } from "../../src/bundles/bundles.js";
import { loadSettings } from "../../src/settings/settings.js";
import { listAlerts } from "../../src/store/jobs/alerts.js";
import { clearlyWorse } from "../../src/training/hold-back.js";
import { isUpToDate } from "../../src/training/inputs.js";
import { cli } from "../support/cli.js";
import { college, names, SOIL, WORKS } from "../support/college.js";
import { eventually } from "../support/eventually.js";

const model = (value, baseline, more = {}) => ({
  works: 1000,
  candidates: 40,
  latestYear: 2024,
  assessment: { metric: "MRR", value, standardError: 0.01, cases: 500, baseline: { value: baseline } },
  ...more,
});

describe("a model is clearly worse", () => {
  const current = model(0.6, 0.5);

  it("when its accuracy falls beyond noise", () => {
    assert.equal(clearlyWorse(model(0.45, 0.35), current), "its MRR is 0.450, down from 0.600");
    assert.equal(clearlyWorse(model(0.56, 0.5), current), undefined);
    const few = model(0.45, 0.35);
    few.assessment.standardError = 0.08;
    assert.equal(clearlyWorse(few, current), undefined);
  });

  it("not when a new year is harder for the baseline too, unless it collapses", () => {
    const later = { latestYear: 2025 };
    assert.equal(clearlyWorse(model(0.45, 0.35, later), current), undefined);
    assert.match(clearlyWorse(model(0.45, 0.5, later), current), /MRR/);
    assert.match(clearlyWorse(model(0.15, 0.05, later), current), /MRR/);
  });

  it("not when a large new source is harder for the baseline too", () => {
    assert.equal(clearlyWorse(model(0.45, 0.35, { works: 2500 }), current), undefined);
    assert.match(clearlyWorse(model(0.45, 0.35, { works: 1020 }), current), /MRR/);
  });

  it("when most of its works or candidates are gone, unless the site is tiny", () => {
    assert.match(clearlyWorse(model(0.9, 0.5, { works: 400 }), current), /400 works, down from 1,000/);
    assert.match(clearlyWorse(model(0.9, 0.5, { candidates: 2 }), current), /2 candidates, down from 40/);
    assert.match(clearlyWorse(undefined, current), /no longer/);
    assert.equal(clearlyWorse({ works: 5, candidates: 1 }, { works: 50, candidates: 12 }), undefined);
  });
});

describe("a training whose venues have been muddled", () => {
  const VENUES = [...new Set(WORKS.flatMap(({ venue }) => venue ?? []))];
  const articles = Array.from({ length: 360 }, (_, at) => {
    const { title, venue } = WORKS.filter((each) => each.venue)[at % 12];
    return { id: `made-up-${at}`, title: `${title} at site s${at}`, venue, year: 2015 + Math.floor(at / 60) };
  });
  const muddled = articles.map((each, at) => ({ ...each, venue: VENUES[Math.floor(at / 12) % 3] }));
  let site, bundles, report;
  const trainedAt = async (task) =>
    (await bundles.inService()).models.find((each) => each.task === task).trained;

  before(async () => {
    site = await college(articles);
    bundles = new Bundles(site.store, site.data);
    await site.train();
    await site.add(muddled);
    report = await site.train();
  });

  it("has that model held back and the others put into service, and tells the admin", async () => {
    assert.match(report.heldBack, /venues: its MRR is 0.\d+, down from .*models use 3/);
    assert.equal((await listAlerts(site.store))[0].message, report.heldBack);
    const [held, , first] = await bundles.history();
    assert.deepEqual([held.inService, Boolean(held.heldBack)], [false, true]);
    assert.equal(await trainedAt("venues"), first.models[0].trained);
    assert.ok((await trainedAt("related")) > first.trained);
    assert.equal(await isUpToDate(site.store, site.data, await loadSettings(site.store)), true);
  });

  it("can be put into service anyway, and rolled back, under a running server", async () => {
    const plugin = await site.open();
    const ask = () => plugin.recommend("venues", SOIL);
    assert.equal(names(await ask())[0], "Journal of Imaginary Soils");
    const good = await ask();
    assert.equal((await cli(["models", "use", "3", "--data", site.data])).status, 0);
    await eventually(async () => assert.notDeepEqual(await ask(), good));
    assert.deepEqual(await listAlerts(site.store), []);
    await bundles.putInService(1);
    await eventually(async () => assert.deepEqual(await ask(), good));
    await assert.rejects(bundles.putInService(9), /no bundle 9/);
  });

  it("goes into service when forced", async () => {
    assert.equal((await site.train({ only: "venues", force: true })).heldBack, undefined);
    assert.equal((await bundles.inService()).id, 4);
  });
});
