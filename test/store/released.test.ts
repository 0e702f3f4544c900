import assert from "node:assert/strict";
import { join } from "node:path";
import { Bundles } from "../../src/bundles/bundles.js";
import { createPlugin } from "../../src/index.js";
import { restore } from "../../src/jobs/backup.js";
import { loadSettings } from "../../src/settings/settings.js";
import { names, SOIL, WORKS } from "../support/college.js";
import { placeOnTestDatabase } from "../support/postgres.js";
import { unpackReleased } from "../support/released.js";
import { storedWorks } from "../support/repository.js";
import { atEnd, scratchFolder, scratchStore } from "../support/scratch.js";

async function opened(data) {
  const plugin = await createPlugin({
    data,
    logSetupLink: false,
    logger: { warn: assert.fail, error: assert.fail },
  });
  atEnd(() => plugin.close());
  return plugin;
}

describe("a data folder of version 0.1.0", () => {
  it("opens whole, and answers from its own bundle as it did", async () => {
    const data = await unpackReleased(scratchFolder());
    const plugin = await opened(data);
    const best = async (task) => {
      const [{ name, score }] = (await plugin.recommend(task, SOIL)).results;
      return [name, score];
    };
    assert.deepEqual(await best("venues"), ["Journal of Imaginary Soils", 0.9997]);
    assert.deepEqual(await best("supervisors"), ["Marlowe-Reyes, Ines", 0.6094]);
    assert.deepEqual(await best("related"), ["Drainage and erosion of clay terraces under barley", 0.713]);
    const store = await scratchStore(data);
    assert.equal((await storedWorks(store)).length, WORKS.length);
    assert.equal((await loadSettings(store))["site.name"], "Made-up College");

    await plugin.train();
    const { models } = await new Bundles(store, data).inService();
    assert.deepEqual([...new Set(models.map(({ method }) => method))], ["blend"]);
  });

  it("gives a backup, in a copy of its SQLite file", async () => {
    const data = scratchFolder();
    await placeOnTestDatabase(data);
    const copy = join(await unpackReleased(scratchFolder()), "scholarmatch.sqlite");
    assert.equal(await restore(copy, data, false, assert.fail), false);
    const plugin = await opened(data);
    await plugin.train({ only: "supervisors" });
    assert.equal(names(await plugin.recommend("supervisors", SOIL))[0], "Marlowe-Reyes, Ines");
  });
});

describe("a data folder of version 0.2.0", () => {
  const history = ["soil-0"];
  const DRAINAGE = "Drainage and erosion of clay terraces under barley";
  const ANSWERED = [
    ["venues", SOIL, "Journal of Imaginary Soils", 0.9917],
    ["author-venues", { author: "Abara, Nkem" }, "Annals of Invented Astronomy", 0.8939],
    ["supervisors", SOIL, "Marlowe, Ines", 1],
    ["related", SOIL, DRAINAGE, 0.6739],
    ["papers", { history }, DRAINAGE, 0.4429],
    ["authors", { history }, "Brandt, Olaf", 0.6052],
  ];

  it("answers every task as it did, also once one of them has been trained anew", async () => {
    const plugin = await opened(await unpackReleased(scratchFolder(), "0.2.0"));
    for (const retrained of [false, true]) {
      if (retrained) await plugin.train({ only: "supervisors" });
      for (const [task, query, ...expected] of ANSWERED) {
        const [{ name, score }] = (await plugin.recommend(task, query)).results;
        assert.deepEqual([name, score], expected);
      }
    }
  });
});
