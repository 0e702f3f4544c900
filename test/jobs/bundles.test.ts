import assert from "node:assert/strict";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import request from "supertest";
import { NoModelError } from "../../src/index.js";
import { Bundles } from "../../src/jobs/bundles.js";
import { college, names, SOIL, trainedCollege, WORKS } from "../support/college.js";
import { eventually } from "../support/eventually.js";

const tasksIn = async ({ store, data }) =>
  (await new Bundles(store, data).inService()).models.map(({ task }) => task).sort();
const damage = (data, bundle) =>
  writeFileSync(join(data, "bundles", bundle, "venues.blend/text.classifier.onnx"), "rot");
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
    assert.deepEqual(await new Bundles(site.store, site.data).history(), []);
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
    for (let round = 0; round < 7; round++) await site.train();
    assert.deepEqual(readdirSync(join(site.data, "bundles")), [
      "000003",
      "000004",
      "000005",
      "000006",
      "000007",
    ]);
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

  it("are taken up when rebuilt from nothing under a running service", async () => {
    const site = await trainedCollege();
    const plugin = await site.open();
    rmSync(join(site.data, "bundles"), { recursive: true });
    await site.add([BEES]);
    await plugin.train();
    assert.equal(names(await plugin.recommend("venues", { title: "honeybee" }))[0], "Apiary Letters");
  });

  it("are not used with another store, whose keys mean other works", async () => {
    const [site, other] = [await trainedCollege(), await college(WORKS.toReversed())];
    cpSync(join(site.data, "bundles"), join(other.data, "bundles"), { recursive: true });
    await assert.rejects((await other.open()).recommend("related", SOIL), NoModelError);
  });

  it("give way to the last good one when damaged", async () => {
    const site = await trainedCollege();
    await site.train();
    damage(site.data, "000002");
    assert.equal(names(await (await site.open()).recommend("venues", SOIL))[0], "Journal of Imaginary Soils");
    assert.match(site.warnings.join(), /bundle 2 is passed over.*classifier.onnx is damaged/);
  });

  it("leave the service unready when none can be loaded, until it is trained again", async () => {
    const site = await trainedCollege();
    damage(site.data, "000001");
    const plugin = await site.open();
    const app = express().use(plugin.router);
    await request(app).get("/readyz").expect(503);
    await plugin.train();
    await request(app).get("/readyz").expect(200);
  });
});
