import assert from "node:assert/strict";
import { averagePrecision, firstHitFigures, listFigures, ndcg } from "../../src/evaluation/metrics.js";
import { Random } from "../../src/math/random.js";
import { cli } from "../support/cli.js";
import { college } from "../support/college.js";
import { inventedName, topicWords } from "../support/invented.js";
import { assertClose } from "../support/matrices.js";

const marked = (pattern, wanted) => ({ hits: [...pattern].map((mark) => mark === "x"), wanted });

describe("the metrics", () => {
  it("agree with figures worked out by hand", () => {
    const all = [marked(".x.x", 3), marked("x...", 1), marked("....", 2)];
    assert.deepEqual(firstHitFigures(all), {
      MRR: 0.5,
      "top-1": 1 / 3,
      "top-3": 2 / 3,
      "top-5": 2 / 3,
      "top-10": 2 / 3,
    });
    assertClose([averagePrecision(all[0])], [(1 / 2 + 2 / 4) / 3]);
    assertClose([ndcg(all[0], 10)], [(1 / Math.log2(3) + 1 / Math.log2(5)) / (1 + 1 / Math.log2(3) + 1 / 2)]);
    assertClose(Object.values(listFigures(all)), [8 / 21, 2 / 9, 5 / 9]);
  });
});

describe("evaluate", () => {
  let evaluate;
  before(async () => {
    const random = new Random(2);
    // From 2020 on, every thesis goes to the advisor of another topic.
    const theses = Array.from({ length: 120 }, (_, at) => ({
      id: `${at}`,
      title: topicWords(at % 4, 8, random),
      year: 2010 + Math.floor(at / 10),
      advisors: [inventedName((at + Number(at >= 100)) % 4)],
    }));
    const { data } = await college(theses);
    evaluate = (...args) => cli(["evaluate", ...args, "--data", data]);
  });

  it("learns only from the years before the split", async () => {
    const at = async (year) =>
      JSON.parse((await evaluate("supervisors", "--method", "centroid", "--year", year, "--json")).stdout)
        .reports[0];
    const [before, after] = await Promise.all([at("2018"), at("2020")]);
    assert.deepEqual([before.year, before.cases, before.methods.centroid.MRR], [2018, 40, 0.5]);
    assert.deepEqual([after.cases, after.methods.centroid.MRR], [20, 0]);
  });

  it("prints every method beside its baselines, the paper's experiments, and why it skips a task", async () => {
    const { status, stdout, stderr } = await evaluate();
    assert.equal(status, 0, stderr);
    for (const line of [/^blend +[01]/m, /^genealogy /m, /^neighbours /m, /^mean +0\.\d{3}/m, /by depth/])
      assert.match(stdout, line);
    assert.match(stderr, /Skipped venues: no work names its venue/);
  });

  it("gives no figure for a group without cases", async () => {
    const { reports } = JSON.parse((await evaluate("supervisors", "--json")).stdout);
    const { rows } = reports[0].tables.find(({ title }) => title === "genealogy by depth");
    assert.deepEqual(
      rows.map((row) => row[2]),
      [null, null, null, null],
    );
  });

  it("fails with the cause when nothing can be measured", async () => {
    const { status, stderr } = await evaluate("supervisors", "--year", "1990");
    assert.equal(status, 1);
    assert.match(stderr, /too few works are left/);
  });
});
