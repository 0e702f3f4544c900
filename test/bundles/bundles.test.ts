import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import request from "supertest";
import { Bundles } from "../../src/bundles/bundles.js";
import { NoModelError } from "../../src/index.js";
import { loadSettings } from "../../src/settings/settings.js";
import { isUpToDate } from "../../src/training/inputs.js";
import { cli } from "../support/cli.js";
import { college, names, SOIL, trainedCollege, WORKS } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { ON_POSTGRES } from "../support/postgres.js";

const bundlesOf = ({ store, data }) => new Bundles(store, data);
const idsIn = async (site) => (await bundlesOf(site).history()).map(({ id }) => id);
const tasksIn = async (site) => (await bundlesOf(site).inService()).models.map(({ task }) => task).sort();

async function damage({ store, data }, id) {
  const path = "venues.blend/candidates.i32";
  if (!ON_POSTGRES) return writeFileSync(join(data, "bundles", `00000${id}`, path), "rot");
  const file = store.updateTable("files").where((row) => row.and({ folder: `bundles/${id}`, path }));
  await file.set({ bytes: Buffer.from("rot") }).execute();
}

const BEES = { id: "bee-0", title: "Honeybee foraging in orchards", venue: "Apiary Letters", year: 2023 };

describe("training", () => {
  it("says why it skips a task", async () => {
    const report = await (await college(WORKS.filter(({ venue }) => venue))).train();
    assert.deepEqual(
      report.trained.map(({ task }) => task),
      ["venues", "related", "papers"],
    );
    assert.deepEqual(report.skipped[1], { task: "supervisors", reason: "no work names an advisor" });
  });

  it("fails, publishing nothing, when nothing can be learned", async () => {
    await assert.rejects((await college([])).train(), /no works to learn from/);
    const site = await college(WORKS.filter(({ advisors }) => advisors));
    await assert.rejects(site.train({ only: "venues" }), /no work names its venue/);
    await assert.rejects(site.train({ only: "journals" }), /no task "journals"/);
    await assert.rejects(site.train({ only: "venues", method: "magic" }), /no method "magic"/);
    assert.deepEqual(await idsIn(site), []);
  });

  it("runs in another process for the plugin, which then serves the result", async () => {
    const plugin = await (await college()).open();
    await assert.rejects(plugin.recommend("venues", SOIL), NoModelError);
    await assert.rejects(plugin.train({ only: "journals" }), /no task "journals"/);
    assert.equal((await plugin.train()).trained.length, 4);
    assert.equal(names(await plugin.recommend("venues", SOIL))[0], "Journal of Imaginary Soils");
  });
});

describe("bundles", () => {
  it("keep the other tasks' models, with the index that they were trained on", async () => {
    const site = await trainedCollege();
    const before = await (await site.open()).recommend("supervisors", SOIL);
    await site.add([BEES]);
    await site.train({ only: "venues" });
    const plugin = await site.open();
    assert.deepEqual(await plugin.recommend("supervisors", SOIL), before);
    assert.equal(names(await plugin.recommend("venues", { title: "honeybee" }))[0], "Apiary Letters");
  });

  it("lose neither of two trainings that run together", async () => {
    const site = await college();
    await Promise.all(["venues", "supervisors", "related"].map((only) => site.train({ only })));
    assert.deepEqual(await tasksIn(site), ["related", "supervisors", "venues"]);
  });

  it("are kept five deep", async () => {
    const site = await college();
    for (let round = 0; round < 7; round++) await site.train({ only: "related" });
    assert.deepEqual(await idsIn(site), [7, 6, 5, 4, 3]);
  });

  it("are swapped while serving, and no answer fails meanwhile", async () => {
    const site = await trainedCollege();
    const plugin = await site.open();
    await site.add([BEES]);
    let swapped = false;
    const asking = (async () => {
      while (!swapped) {
        assert.equal(names(await plugin.recommend("venues", SOIL))[0], "Journal of Imaginary Soils");
        await new Promise(setImmediate);
      }
    })();
    await site.train();
    await eventually(async () => {
      assert.equal(names(await plugin.recommend("venues", { title: "honeybee" }))[0], "Apiary Letters");
    }).finally(() => (swapped = true));
    await asking;
  });

  it("stop answering when purged, and are taken up when rebuilt from nothing", async () => {
    const site = await trainedCollege();
    const plugin = await site.open();
    await bundlesOf(site).purge();
    await eventually(() => assert.rejects(plugin.recommend("venues", SOIL), NoModelError));
    await site.add([BEES]);
    await plugin.train();
    assert.equal(names(await plugin.recommend("venues", { title: "honeybee" }))[0], "Apiary Letters");
  });

  it("are not used with another store, whose keys mean other works", async () => {
    const [site, other] = [await trainedCollege(), await college(WORKS.toReversed())];
    await bundlesOf(other).publish(await bundlesOf(site).read(Boolean), Boolean);
    await assert.rejects((await other.open()).recommend("related", SOIL), NoModelError);
  });

  it("undo no decision about people when rolled back", async () => {
    const site = await trainedCollege();
    const plugin = await site.open();
    const [{ id }] = (await plugin.recommend("supervisors", SOIL)).results;
    await cli(["people", "rename", String(id), "Reyes, Ines", "--data", site.data]);
    await site.train();
    await bundlesOf(site).putInService(1);
    assert.equal(names(await (await site.open()).recommend("supervisors", SOIL))[0], "Reyes, Ines");
    await site.train({ only: "related" });
    assert.equal((await bundlesOf(site).inService()).id, 3);
  });

  it("are all replaced by a training afresh, unless it fails", async () => {
    const site = await trainedCollege();
    await site.train({ only: "venues", afresh: true });
    assert.deepEqual([await idsIn(site), await tasksIn(site)], [[2], ["venues"]]);
    await assert.rejects(site.train({ only: "authors", afresh: true }), /Nothing was trained/);
    assert.deepEqual(await idsIn(site), [2]);
  });

  it("give way to the last good one when damaged", async () => {
    const site = await trainedCollege();
    await site.train();
    await damage(site, 2);
    assert.equal(names(await (await site.open()).recommend("venues", SOIL))[0], "Journal of Imaginary Soils");
    assert.match(site.warnings.join(), /bundle 2 is passed over.*candidates.i32 is damaged/);
    await assert.rejects(bundlesOf(site).putInService(2), /damaged/);
    assert.equal(await isUpToDate(site.store, site.data, await loadSettings(site.store)), false);
  });

  it("leave the service unready when none can be loaded, until it is trained again", async () => {
    const site = await trainedCollege();
    await damage(site, 1);
    const plugin = await site.open();
    const app = express().use(plugin.router);
    await request(app).get("/readyz").expect(503);
    await plugin.train();
    await request(app).get("/readyz").expect(200);
  });
});
