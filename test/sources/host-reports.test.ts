import assert from "node:assert/strict";
import express from "express";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { cli, fromLines } from "../support/cli.js";
import { college, SOIL, STARS, trainedCollege, work, WORKS, worksIn } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { served } from "../support/servers.js";

describe("a host's reports", () => {
  it("give a published item related works at once, and make it a result soon after", async () => {
    const plugin = await (await trainedCollege()).open();
    await plugin.published({ id: "new", ...STARS, url: "https://college.example/items/new" });
    assert.equal(
      worksIn(await plugin.recommend("related", { work: "https://college.example/items/new" }))[0],
      "star-4",
    );
    await eventually(async () =>
      assert.equal(worksIn(await plugin.recommend("related", { work: "star-4" }))[0], "new"),
    );
  });

  it("are refused, with the cause, if they are not works", async () => {
    const plugin = await (await college([])).open();
    await assert.rejects(plugin.published({ id: "new" }), /has no title/);
    await assert.rejects(
      plugin.published({ id: "new", title: "Soil", embargo: "2999" }),
      /no field "embargo"/,
    );
  });

  it("hide a withdrawn item at once, and through harvests, until it is published again", async () => {
    const site = await college([]);
    const repository = await served(
      express().use("/oai", oaiProvider({ name: "Made-up College", works: () => WORKS })),
    );
    const harvest = async () => {
      await cli(["harvest", `${repository}/oai`, "--full", "--data", site.data]);
      return fromLines((await cli(["export", "works", "--data", site.data])).stdout).map(({ id }) => id);
    };
    await harvest();
    await site.train();
    const plugin = await site.open();
    assert.ok(worksIn(await plugin.recommend("venues", SOIL)).includes("soil-0"));

    assert.equal(await plugin.withdrawn(work("soil-0").url), true);
    assert.ok(!worksIn(await plugin.recommend("venues", SOIL)).includes("soil-0"));
    assert.equal(await plugin.withdrawn("soil-0"), false);
    assert.deepEqual(
      await harvest(),
      WORKS.slice(1).map(({ id }) => id),
    );

    await plugin.published(work("soil-0"));
    await eventually(async () =>
      assert.ok(worksIn(await plugin.recommend("venues", SOIL)).includes("soil-0")),
    );
  });
});
