import assert from "node:assert/strict";
import { cli, fromLines, toLines } from "../support/cli.js";
import { college, names, SOIL, STARS } from "../support/college.js";
import { scratchFile } from "../support/scratch.js";
import { ask, servingCli } from "../support/servers.js";

describe("train, recommend and serve", () => {
  let data, training, server;
  before(async () => {
    data = ["--data", (await college()).data];
    training = await cli(["train", ...data]);
    server = await servingCli(["serve", ...data]);
  });

  it("say what was trained", () => {
    assert.equal(training.status, 0);
    assert.match(training.stdout, /venues \(blend\) on 12 works: 3 candidates[^]*supervisors[^]*related/);
  });

  it("print a table for one query", async () => {
    const { stdout } = await cli(["recommend", "venues", "--title", SOIL.title, "--limit", "1", ...data]);
    assert.match(
      stdout,
      /^# +Score +Name +Closest work\n1 +\d\.\d+ +Journal of Imaginary Soils +Earthworm burrows.*\n$/,
    );
  });

  it("give each line of a batch the answer that HTTP gives", async () => {
    const queries = [SOIL, {}, { ...STARS, limit: 1 }];
    const { stdout, status } = await cli([
      "recommend",
      "venues",
      "--batch",
      scratchFile("q.jsonl", toLines(queries)),
      "--limit",
      "2",
      ...data,
    ]);
    assert.equal(status, 0);
    assert.deepEqual(
      fromLines(stdout),
      await Promise.all(queries.map((query) => ask(server.origin, "venues", { limit: 2, ...query }))),
    );
  });

  it("keep a batch's answers in step past bad lines, without quoting them", async () => {
    const input = `{"title": secret\n${toLines([{ title: 7 }, STARS])}`;
    const { stdout, stderr, status } = await cli(["recommend", "supervisors", "--batch", "-", ...data], {
      input,
    });
    assert.equal(status, 1);
    assert.deepEqual(fromLines(stdout).map(names), [[], [], ["Okonkwo, Theo"]]);
    assert.match(stderr, /Line 1: .*JSON[^]*Line 2: "title" must be text/);
    assert.doesNotMatch(stdout + stderr, /secret/);
  });

  it("explain an empty query, unknown words, an unknown task and a port in use", async () => {
    for (const [args, status, message] of [
      [["recommend", "venues"], 1, /^The query is empty/],
      [["recommend", "venues", "--title", "zorblax"], 0, /^None of these words/],
      [["recommend", "journals", "--title", "soil"], 1, /^There is no task "journals"/],
      [["serve", "--port", new URL(server.origin).port], 1, /already in use/],
    ]) {
      const run = await cli([...args, ...data]);
      assert.deepEqual([run.status, run.stdout], [status, ""]);
      assert.match(run.stderr, message);
    }
  });

  it("stop cleanly on SIGTERM", async () => assert.equal(await server.stop(), 0));
});
