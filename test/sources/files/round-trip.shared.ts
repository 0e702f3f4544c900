import assert from "node:assert/strict";
import { packagePath } from "../../../src/common/package.js";
import { importFiles } from "../../../src/sources/files/works/import.js";
import { exported, fileOf } from "../../support/files.js";
import { scratchStore } from "../../support/scratch.js";

describe("real corpora, exported and imported again", () => {
  for (const [corpus, size] of Object.entries({ fsu: 4510, isiscb: 7847, "ufsc-egc": 917 })) {
    it(`gives the same works of ${corpus} from JSON Lines and from CSV`, async () => {
      const store = await scratchStore();
      const { added } = await importFiles(store, [packagePath(`../shared/data/${corpus}.jsonl.gz`)]);
      assert.equal(added, size);
      const lines = (await exported(store)).split("\n");
      for (const format of ["jsonl", "csv"]) {
        const fresh = await scratchStore();
        await importFiles(fresh, [fileOf(await exported(store, format))]);
        for (const [at, line] of (await exported(fresh)).split("\n").entries()) assert.equal(line, lines[at]);
      }
    });
  }
});
