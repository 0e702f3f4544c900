import assert from "node:assert/strict";
import { foldsOf } from "../../src/corpus/folds.js";
import { viewCorpus } from "../../src/corpus/view.js";
import { readingExperiments } from "../../src/evaluation/experiments/reading.js";
import { outcomesOf } from "../../src/evaluation/trial.js";
import { TASKS } from "../../src/recommenders/tasks.js";
import { college } from "../support/college.js";
import { GUILD_WORKS } from "../support/guilds.js";

async function reportOn(view) {
  const fold = foldsOf(view)[0]();
  const cases = TASKS.papers.cases(fold);
  const outcomes = new Map([["acttm", await outcomesOf(TASKS.papers.methods.acttm, fold.past, cases)]]);
  outcomes.set("oracle", [{ hits: [true], wanted: 1 }]);
  const sections = [];
  for (const experiment of readingExperiments)
    sections.push(await experiment({ view, fold, cases, outcomes, onProgress() {} }));
  const tables = sections.flatMap(({ tables = [] }) => tables.map(({ title, rows }) => [title, rows]));
  return {
    notes: sections.flatMap(({ notes = [] }) => notes).join("\n"),
    tables: Object.fromEntries(tables),
  };
}

describe("the experiments of the ACTTM paper", () => {
  let view;
  before(async () => (view = await viewCorpus((await college(GUILD_WORKS)).store, () => true)));

  it("measure modularity, each attribute, C and κ, and say what ACTTM loses to", async () => {
    const { notes, tables } = await reportOn(view);
    // Three like guilds that never cite each other have a modularity of 1 - 1/3.
    assert.deepEqual(
      tables["Modularity of the communities"].map(([, value]) => value.toFixed(1)),
      ["0.7", "0.7", "0.7"],
    );
    assert.equal(new Set(tables["acttm with each attribute on and off"].map(([used]) => used)).size, 7);
    assert.deepEqual(
      tables["acttm by C"].map(([size]) => size),
      [1, 2, 3, 5],
    );
    assert.equal(tables["acttm by C"][0][1].toFixed(3).replace("-", ""), "0.000");
    assert.equal(tables["acttm by κ"].length, 5);
    assert.match(notes, /acttm \(0\.\d+\) loses to oracle \(1\.000\)/);
    assert.match(notes, /70\/30 split of reader events cannot run/);
  });

  it("split real events 70/30, and say what cannot run without authors", async () => {
    const works = view.works.map((work) => ({ ...work, links: { ...work.links, authors: [], cites: [] } }));
    const histories = Array.from({ length: 30 }, (_, reader) =>
      Array.from({ length: 10 }, (_, at) => works[40 * (reader % 3) + ((reader + at) % 14)].key),
    );
    const { notes, tables } = await reportOn({ ...view, works, histories });
    const recall = Object.fromEntries(
      tables["Reader events, split 70/30"].map((row) => [row[0], row.at(-1)]),
    );
    assert.ok(recall.acttm > 0.9 && recall["item-based"] > 0.9);
    assert.match(notes, /30 readers are asked/);
    assert.match(notes, /there is no author layer/);
    assert.equal(tables["Modularity of the communities"], undefined);
  });
});
