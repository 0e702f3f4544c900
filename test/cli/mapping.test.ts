import assert from "node:assert/strict";
import { once } from "node:events";
import express from "express";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { cli, fromLines } from "../support/cli.js";
import { atEnd, scratchFolder } from "../support/scratch.js";

// Made-up theses, served as oai_dc, in which advisors and committee are not told apart.
const THESES = ["clay", "silt", "marl"].map((soil) => ({
  id: `oai:example.org:${soil}`,
  type: "thesis",
  title: `Tides of ${soil}`,
  advisors: ["Roe, Bo"],
  committee: ["Poe, Cy"],
  department: "Department of Soils",
}));

describe("scholarmatch mapping", () => {
  const data = scratchFolder();
  const run = (...args) => cli([...args, "--data", data]);

  it("says how to begin while there is no source", async () => {
    const { status, stderr } = await run("mapping");
    assert.deepEqual([status, /no source yet/.test(stderr)], [1, true]);
  });

  it("leads from the status report to advisors, for a site with only oai_dc", async () => {
    const server = express()
      .use("/oai", oaiProvider({ name: "Example", works: () => THESES }))
      .listen(0, "127.0.0.1");
    atEnd(() => server.close());
    await once(server, "listening");
    await run("harvest", `http://127.0.0.1:${server.address().port}/oai`, "--format", "oai_dc");
    assert.match((await run("status")).stdout, /advisor 0%[^]*supervisors +off .*mapping confirm 1/);
    assert.match(
      (await run("mapping")).stdout,
      /dc\.contributor +3 +- +advisorThenCommittee[^]*advisor: Roe, Bo/,
    );

    await run("mapping", "confirm");
    await run("harvest");
    const [work] = fromLines((await run("export", "works")).stdout);
    assert.deepEqual([work.advisors, work.committee], [["Roe, Bo"], ["Poe, Cy"]]);
    const { works, sources } = JSON.parse((await run("status", "--json")).stdout);
    assert.deepEqual([works, sources[0].shares.advisor], [3, 1]);
  });
});
