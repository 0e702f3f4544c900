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

  describe("on a site that is harvested too", () => {
    const NEW = { id: "new", title: "Barley and the erosion of clay soil" };
    let site, plugin, feed, endpoint;
    const harvest = () => cli(["harvest", endpoint, "--full", "--data", site.data]);
    const stored = async (wanted) =>
      fromLines((await cli(["export", "works", "--data", site.data])).stdout).filter(
        ({ id }) => id === wanted,
      );
    const isShown = async (id) => worksIn(await plugin.recommend("related", SOIL)).includes(id);

    beforeEach(async () => {
      site = await college([]);
      feed = WORKS.map((each) => ({ ...each, sets: ["papers"] }));
      endpoint = await served(express().use(oaiProvider({ name: "Made-up College", works: () => feed })));
      await harvest();
      await site.train();
      plugin = await site.open();
    });
    afterEach(() => plugin.close());

    it("hide a withdrawn item at once, and through harvests, until it is published again", async () => {
      assert.ok(await isShown("soil-0"));
      assert.equal(await plugin.withdrawn(work("soil-0").url), true);
      assert.ok(!(await isShown("soil-0")));
      assert.equal(await plugin.withdrawn(NEW.id), false);
      feed = [...feed, NEW];
      await harvest();
      assert.deepEqual([await stored("soil-0"), await stored(NEW.id)], [[], []]);

      await plugin.published(work("soil-0"));
      await eventually(async () => assert.ok(await isShown("soil-0")));
    });

    it("amend the harvested record rather than add a copy", async () => {
      await plugin.published({ id: "soil-0", title: work("soil-0").title, access: "embargoed" });
      assert.ok(!(await isShown("soil-0")));
      assert.deepEqual(
        (await stored("soil-0")).map(({ access, sets }) => [access, sets]),
        [["embargoed", ["papers"]]],
      );
    });

    it("give way to the feed once it has the record, even a deleted one", async () => {
      await plugin.published(NEW);
      feed = [...feed, { ...NEW, deleted: true }];
      await harvest();
      assert.deepEqual(await stored(NEW.id), []);
    });
  });
});
