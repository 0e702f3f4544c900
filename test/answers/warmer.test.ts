import assert from "node:assert/strict";
import { Models } from "../../src/answers/serving/models.js";
import { Site } from "../../src/answers/serving/site.js";
import { Warmer } from "../../src/answers/serving/warmer.js";
import { settleIdentity } from "../../src/corpus/identity/settle.js";
import { importFiles } from "../../src/sources/files/works/import.js";
import { deleteWorks, FILES } from "../../src/store/works.js";
import { toLines } from "../support/cli.js";
import { WORKS } from "../support/college.js";
import { scratchFile, scratchFolder, scratchStore } from "../support/scratch.js";

describe("warming", () => {
  it("takes each step once for each state of the site that lasts, and stops where that changes", async () => {
    const data = scratchFolder();
    const store = await scratchStore(data);
    await importFiles(store, [scratchFile("works.jsonl", toLines(WORKS))]);
    await settleIdentity(store);
    const site = await Site.open(store);
    const warmer = new Warmer(site, new Models(store, data, assert.fail), new AbortController().signal);
    const doomed = ["soil-0"];
    const taken = [];
    warmer.add(
      async () => {
        taken.push("first");
        await deleteWorks(store, FILES, doomed.splice(0));
        await site.refresh();
      },
      () => taken.push("second"),
    );
    const calls = [];
    for (let call = 0; call < 4; call++) {
      await warmer.warm();
      calls.push(taken.splice(0));
    }
    assert.deepEqual(calls, [[], ["first"], ["first", "second"], []]);
  });
});
