// The whole job on real corpora, which are read in place from ../shared.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import express from "express";
import { packagePath } from "../src/common/package.js";
import { oaiProvider } from "../src/demo/oai-provider.js";
import { cli, fromLines } from "./support/cli.js";
import { scratchFolder } from "./support/scratch.js";
import { ask, served, servingCli } from "./support/servers.js";

const corpusPath = (name) => packagePath(`../shared/data/${name}.jsonl.gz`);

describe("a real corpus behind an OAI-PMH server", () => {
  for (const { corpus, year, task, labels, least } of [
    { corpus: "acm", year: 2019, task: "venues", labels: (work) => [work.venue], least: 0.8 },
    { corpus: "fsu", year: 2023, task: "supervisors", labels: (work) => work.advisors, least: 0.5 },
  ]) {
    it(`${corpus} is harvested, trained on and answered from`, async () => {
      const works = fromLines(gunzipSync(readFileSync(corpusPath(corpus))).toString());
      const past = works.filter((work) => work.year < year);
      const repository = await served(
        express().use("/oai", oaiProvider({ name: corpus, works: () => past })),
      );
      const data = ["--data", scratchFolder()];
      const harvest = await cli(["harvest", `${repository}/oai`, ...data]);
      assert.ok(
        harvest.stdout.includes(`${past.length.toLocaleString("en")} added`),
        harvest.stdout + harvest.stderr,
      );
      assert.equal((await cli(["train", "--only", task, ...data])).status, 0);

      const { origin, stop } = await servingCli(["serve", ...data]);
      const later = works.filter((work) => work.year >= year && work.abstract);
      const asked = later.filter((_, at) => at % Math.ceil(later.length / 300) === 0);
      let found = 0;
      for (const work of asked) {
        const { results } = await ask(origin, task, { title: work.title, abstract: work.abstract });
        if (results.some(({ aliases }) => labels(work).some((label) => aliases.includes(label)))) found++;
      }
      assert.ok(found / asked.length >= least, `only ${found} of ${asked.length} were in the first ten`);
      await stop();
    });
  }
});

describe("the yardstick", () => {
  async function figures(script, ...args) {
    const product = `"${process.execPath}" "${packagePath("dist/cli/main.js")}"`;
    const command = ["-B", packagePath(`../shared/yardstick/${script}`), ...args, "--product", product];
    return fromLines((await promisify(execFile)("python3", command)).stdout).at(-1);
  }

  for (const [targets, script, corpus, ...args] of [
    [{ top3: 0.74, top10: 0.94, mrr: 0.635 }, "measure.py", "acm", "--year", "2019", "venues+authors"],
    [{ mrr: 0.575, top10: 0.82 }, "measure.py", "fsu", "--year", "2023", "supervisors"],
    [{ mrr: 0.47 }, "measure.py", "fsu", "--year", "2023", "supervisors", "--method", "genealogy"],
    [{ mrr: 0.04 }, "measure.py", "isiscb", "--year", "2010", "supervisors"],
    [{ ndcg10: 0.43 }, "measure.py", "hepth", "--year", "2002", "related"],
    [{ ndcg10: 0.11 }, "measure.py", "hepth", "--year", "2002", "papers"],
    [{ precision: 0.98, recall: 0.85 }, "names.py", "fsu"],
  ]) {
    it(`gives ${corpus} ${args.slice(2).join(" ")} at least ${JSON.stringify(targets)}`, async () => {
      const measured = await figures(script, ...args, corpusPath(corpus));
      for (const [name, least] of Object.entries(targets))
        assert.ok(measured[name] >= least, JSON.stringify(measured));
    });
  }
});
