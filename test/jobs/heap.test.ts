import assert from "node:assert/strict";
import { heapFlags } from "../../src/jobs/heap.js";
import { setCounter } from "../../src/store/store.js";
import { cli } from "../support/cli.js";
import { scratchFolder, scratchStore } from "../support/scratch.js";

describe("the heap", () => {
  it("is raised only for a large site, whose commands read, print and fail as they would otherwise", async () => {
    const data = scratchFolder();
    const store = await scratchStore(data);
    assert.deepEqual(await heapFlags(store), []);

    await setCounter(store, "work", 1_000_000);
    assert.match((await heapFlags(store))[0], /^--max-old-space-size=\d+$/);
    const importing = (input) => cli(["import", "-", "--data", data], { input });
    const imported = await importing('{"id": "a", "title": "A made-up work"}\n');
    assert.match(imported.stdout, /^1 work added/);
    const refused = await importing('{"id": "b"}\n');
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /Nothing was imported/);
  });
});
