import assert from "node:assert/strict";
import { answerBatch, LONG_BATCH_BYTES } from "../../src/answers/batch/batch.js";
import { openTask, replyTo } from "../../src/answers/batch/reply.js";
import { SecondThread } from "../../src/answers/batch/second-thread.js";
import { toLines } from "../support/cli.js";
import { college, SOIL, STARS } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { atEnd, scratchFile } from "../support/scratch.js";

describe("a long batch", () => {
  const QUERIES = [SOIL, STARS, { title: 7 }];
  let site, order, replyHere;
  before(async () => {
    site = await college();
    await site.train({ only: "venues" });
    order = { dataFolder: site.data, task: "venues", defaults: { limit: 1 } };
    const ask = await openTask(site.store, order, assert.fail);
    replyHere = (value, line) => replyTo({ line, value }, order, ask);
  });

  it("gets the same replies from the second thread as from the first", async () => {
    const second = new SecondThread(order);
    atEnd(() => second.close());
    assert.equal(second.take({ line: 1, value: SOIL }), undefined);
    for (const value of QUERIES) {
      const expected = await replyHere(value, 1);
      await eventually(async () => assert.deepEqual(await second.take({ line: 1, value }), expected));
    }
  });

  it("is answered in order, with each bad line named", async () => {
    const rounds = Math.ceil(LONG_BATCH_BYTES / toLines(QUERIES).length);
    const queries = Array.from({ length: rounds }, () => QUERIES).flat();
    const expected = await Promise.all(QUERIES.map(replyHere));
    let line = 0;
    const file = scratchFile("queries.jsonl", toLines(queries));
    for await (const { json, refusal } of answerBatch(site.store, file, order, assert.fail)) {
      assert.equal(json, expected[line++ % QUERIES.length].json);
      assert.equal(refusal, line % QUERIES.length ? undefined : `Line ${line}: "title" must be text.`);
    }
    assert.equal(line, queries.length);
  });
});
