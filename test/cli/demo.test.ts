import assert from "node:assert/strict";
import express from "express";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { cli } from "../support/cli.js";
import { college, names, SOIL, WORKS } from "../support/college.js";
import { scratchFolder } from "../support/scratch.js";
import { ask, served, servingCli } from "../support/servers.js";
import { CATALOGUE, importVenues } from "../venues/catalogue.js";

describe("demo", () => {
  it("harvests the fictional university and serves its site with widgets", async () => {
    const { origin, stop } = await servingCli(["demo"]);
    assert.match(
      await (await fetch(`${origin}/submit`)).text(),
      /<script src="\/recommend\/widget.js" data-widgets="venues"/,
    );
    const query = { title: "Exoplanet atmospheres in transit spectra from a space telescope" };
    for (const base of [origin, `${origin}/recommend`])
      assert.match(names(await ask(base, "venues", query))[0], /planet|astro/i);
    assert.equal(
      (await ask(origin, "venues", query)).results[0].facts.publisher,
      "Quillhaven University Press",
    );
    const { results } = await ask(origin, "supervisors", query);
    assert.ok(results.some(({ availability }) => availability === "available"));
    assert.equal(await stop(), 0);
  });

  it("does the same for a repository's address", async () => {
    const repository = await served(
      express().use("/oai", oaiProvider({ name: "Made-up College", works: () => WORKS, pageSize: 5 })),
    );
    const { origin } = await servingCli(["demo", `${repository}/oai`, "--data", scratchFolder()]);
    assert.equal(names(await ask(origin, "venues", SOIL))[0], "Journal of Imaginary Soils");
    assert.equal(names(await ask(origin, "supervisors", SOIL))[0], "Marlowe, Ines");
  });

  it("will not take over a folder that holds only a real catalogue", async () => {
    const site = await college([]);
    await importVenues(site, CATALOGUE);
    assert.match((await cli(["demo", "--port", "0", "--data", site.data])).stderr, /holds real records/);
  });

  it("will not mix invented works with real ones", async () => {
    const { status, stderr } = await cli(["demo", "--port", "0", "--data", (await college()).data]);
    assert.equal(status, 1);
    assert.match(stderr, /holds real records/);
  });
});
