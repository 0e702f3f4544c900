import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { WORK_FIELD_NAMES } from "../../src/corpus/work.js";
import { cli, fromLines, toLines } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

// Made-up works; the first has every field.
const WORKS = [
  {
    id: "w1",
    type: "thesis",
    title: '=HYPERLINK("https://example.org") and what else the rivers carry',
    abstract:
      'The first paragraph is about the "river", and its banks.\n\nThe second one is about the sea;=1+1.',
    keywords: ["@risk", "floods; spring"],
    authors: ["Núñez, Eva", "Lee, Kim"],
    authorIds: ["", "a77"],
    year: 2021,
    language: "en",
    doi: "10.5555/rivers",
    url: "https://example.org/1",
    urls: ["https://example.org/one"],
    translations: [{ language: "pt", title: "O que os rios levam até o mar não volta", keywords: ["rios"] }],
    access: "embargoed",
    embargoUntil: "2031-03-04",
    venue: "River Letters",
    issn: ["1234-5679"],
    references: ["Ode T; Lee K. Bees || wasps. 2020", "w2"],
    advisors: ["Brown, Ann"],
    advisorIds: ["a12"],
    committee: ["Ode, Tom"],
    degree: "PhD",
    department: "Geography",
    institution: "Valley University",
    sets: ["theses"],
  },
  {
    id: "w2",
    title: "How the bees of the valley choose their flowers",
    authors: ["Eva Núñez"],
    language: "en",
    venue: "River Letters",
  },
];

describe("the import and export commands", () => {
  const run = (data, args, input) => cli([...args, "--data", data], { input });
  let data;
  let first;
  before(async () => {
    data = scratchFolder();
    const shuffled = WORKS.map((work) => Object.fromEntries(Object.entries(work).reverse()));
    first = await run(data, ["import", "-", "--as", "works"], toLines(shuffled));
  });

  it("imports standard input and sums up", () => {
    assert.deepEqual(first, { status: 0, stdout: "2 works added, 0 updated, 0 unchanged.\n", stderr: "" });
  });

  it("exports every field, in the order of the work format", async () => {
    assert.deepEqual(Object.keys(WORKS[0]), WORK_FIELD_NAMES);
    assert.equal((await run(data, ["export", "works"])).stdout, toLines(WORKS));
  });

  it("exports files that import into a fresh folder as the same works", async () => {
    for (const name of ["works.jsonl.gz", "works.csv.gz"]) {
      const fresh = scratchFolder();
      const file = join(fresh, name);
      await run(data, ["export", "works", "--output", file]);
      assert.match(
        gunzipSync(readFileSync(file)).toString(),
        name.includes("csv") ? /^\uFEFFid,.*\r\n/ : /^\{/,
      );
      await run(fresh, ["import", file]);
      assert.equal((await run(fresh, ["export", "works"])).stdout, toLines(WORKS));
    }
  });

  it("writes no cell that a spreadsheet would run", async () => {
    const [work] = parse((await run(data, ["export", "works", "--csv"])).stdout, { columns: true });
    assert.equal(work.title, `'${WORKS[0].title}`);
    assert.equal(work.keywords, "'@risk||floods; spring");
    assert.match(work.abstract, /;'=1\+1/);
  });

  it("exports people and venues with their spellings", async () => {
    const people = fromLines((await run(data, ["export", "people"])).stdout);
    const eva = people.find((person) => person.name.includes("Eva"));
    assert.match(eva.id, /^p\d+$/);
    assert.deepEqual([eva.aliases.sort(), eva.works], [["Eva Núñez", "Núñez, Eva"], 2]);
    const [venue] = parse((await run(data, ["export", "venues", "--csv"])).stdout, { columns: true });
    assert.deepEqual([venue.name, venue.aliases, venue.works], ["River Letters", "River Letters", "2"]);
  });

  it("fails on a malformed line, unless told to skip it", async () => {
    const [fresh, input] = [scratchFolder(), `${toLines(WORKS)}{oops\n`];
    const failed = await run(fresh, ["import", "-"], input);
    assert.equal(failed.status, 1);
    assert.match(
      failed.stderr,
      /^standard input, line 3: it is not valid JSON\.\nNothing was imported.*--skip-invalid/,
    );
    const skipped = await run(fresh, ["import", "-", "--skip-invalid"], input);
    assert.equal(skipped.stdout, "2 works added, 0 updated, 0 unchanged, 1 row skipped.\n");
  });

  it("refuses an encoding that does not exist", async () => {
    assert.match((await run(data, ["import", "-", "--encoding", "greekish"])).stderr, /Name an encoding/);
  });

  it("says so when the output cannot be written", async () => {
    const { status, stderr } = await run(data, [
      "export",
      "works",
      "--output",
      join(data, "absent", "works"),
    ]);
    assert.equal(status, 1);
    assert.match(stderr, /was not written/);
  });
});
