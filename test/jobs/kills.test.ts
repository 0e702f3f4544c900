// Each kill is a real SIGKILL, at a chosen write.
import assert from "node:assert/strict";
import { join } from "node:path";
import { backUp, restore } from "../../src/jobs/backup.js";
import { loadSettings } from "../../src/settings/settings.js";
import { importFiles } from "../../src/sources/files/works/import.js";
import { harvest } from "../../src/sources/oai/harvest.js";
import { RECORDS_AT_ONCE } from "../../src/sources/oai/run.js";
import { toLines } from "../support/cli.js";
import { college, trainedCollege, WORKS } from "../support/college.js";
import { killedAt } from "../support/kills.js";
import { placeOnTestDatabase } from "../support/postgres.js";
import { unpackReleased } from "../support/released.js";
import { harvested, madeUpWorks, storedWorks } from "../support/repository.js";
import { scratchFile, scratchFolder, scratchStore } from "../support/scratch.js";
import { bestVenue } from "../support/visit.js";

const BEES = { id: "bee-0", title: "Honeybee foraging in orchards", venue: "Apiary Letters", year: 2023 };

/** `prepare` gives a command's arguments, and the check to make once it has been killed. */
async function survivesKills(stages, prepare) {
  for (const [pattern, count] of stages) {
    const { args, check } = await prepare();
    assert.ok(await killedAt(pattern, count, args), `No ${pattern} came.`);
    await check();
  }
}

describe("a kill", () => {
  it("during a harvest leaves a store that the next harvest makes equal to a clean one", async () => {
    // More than share one transaction, however quickly the pages arrive.
    const { repository, works } = await harvested({ works: madeUpWorks(RECORDS_AT_ONCE + 10) });
    const stages = [
      [/^insert into "works"/, 2],
      [/^delete from "listings"/, 1],
    ];
    await survivesKills(stages, async () => {
      const { data, store } = await college([]);
      const check = async () => {
        await harvest(store, await loadSettings(store), { url: repository.url });
        assert.deepEqual(await storedWorks(store), await works());
      };
      return { args: ["harvest", repository.url, "--data", data], check };
    });
  });

  it("during a training leaves the last good model in service, and delays no other", async () => {
    const stages = [
      [/^insert into "links"/, 1],
      [/^writeFile|^insert into "files"/, 5],
    ];
    await survivesKills(stages, async () => {
      const site = await trainedCollege();
      await importFiles(site.store, [scratchFile("bees.jsonl", toLines([BEES]))]);
      const check = async () => {
        assert.equal(await bestVenue(site.data), "Journal of Imaginary Soils");
        await site.train({ only: "venues" });
        assert.equal(await bestVenue(site.data, { title: "honeybee" }), "Apiary Letters");
      };
      return { args: ["train", "--only", "venues", "--data", site.data], check };
    });
  });

  it("during a migration leaves the old site whole", async () => {
    await survivesKills([[/^create table "alerts"/, 1]], async () => {
      const data = await unpackReleased(scratchFolder());
      const check = async () => {
        assert.equal(await bestVenue(data), "Journal of Imaginary Soils");
        assert.equal((await storedWorks(await scratchStore(data))).length, WORKS.length);
      };
      return { args: ["status", "--data", data], check };
    });
  });

  it("during a restore leaves a site that answers", async () => {
    const site = await trainedCollege();
    const file = join(scratchFolder(), "backup");
    await backUp(site.store, site.data, file, assert.fail);
    await survivesKills([[/^rename .*sqlite$|^insert into "files"/, 1]], async () => {
      const data = scratchFolder();
      await placeOnTestDatabase(data);
      await restore(file, data, false, assert.fail);
      const check = async () => assert.equal(await bestVenue(data), "Journal of Imaginary Soils");
      return { args: ["restore", file, "--replace", "--data", data], check };
    });
  });
});
