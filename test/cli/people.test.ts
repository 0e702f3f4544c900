import assert from "node:assert/strict";
import { settleIdentity } from "../../src/corpus/identity/settle.js";
import { listChanges } from "../../src/store/console/change-log.js";
import { cli } from "../support/cli.js";
import { save } from "../support/identity.js";
import { scratchFolder, scratchStore } from "../support/scratch.js";

describe("scholarmatch people", () => {
  let folder, store;
  const people = (...args) => cli(["people", ...args, "--data", folder]);

  before(async () => {
    folder = scratchFolder();
    store = await scratchStore(folder);
    const names = ["Hale, N.", "Hale, Neil", "Hale, Nora"];
    await save(
      store,
      names.map((name, at) => ({ id: `w${at}`, advisors: [name], department: "Law" })),
    );
    await settleIdentity(store);
  });

  it("leads from the review queue to a merge, its history and its undo", async () => {
    assert.match((await people("review")).stdout, /p1 +Hale, N\. +1 +p3 +Hale, Nora +1 +the shorter name/);
    assert.equal((await people("merge", "p1", "p3")).stdout, "Merged Hale, N. (p1) and Hale, Nora (p3).\n");
    assert.match((await people("search", "nora")).stdout, /p1 +Hale, Nora +2 +Hale, N\./);
    assert.match((await people("show", "p3")).stdout, /w0 +Hale, N\. +Law +Work w0/);
    assert.match((await people("undo")).stdout, /^Undid decision 1/);
    assert.match((await people("history")).stdout, /^1 +(?:\d{4}-\S+ \S+ +){2}Merged/m);
    assert.deepEqual(
      (await listChanges(store)).map(({ who, what }) => `${who}: ${what.split(" ")[0]}`),
      ["command line: Undid", "command line: Merged"],
    );
  });

  it("fails with one sentence on an unknown id", async () => {
    const { status, stderr } = await people("rename", "nora", "Nora");
    assert.equal(status, 1);
    assert.equal(stderr, 'No person or venue has the id nora; "people search NAME" shows the ids.\n');
  });
});
