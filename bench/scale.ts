// Times the commands, routes, pages and console on made-up corpora: npx tsx bench/scale.ts 1000 100000 1000000
// A data folder in place of a size must hold such a corpus, trained once; the run works on a copy of it.
// --only commands or --only server times just that part. --all adds the commands that train or evaluate, and the
// decisions on names; each of those takes a minute or more at a million works.
import { spawn } from "node:child_process";
import { createWriteStream } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { printTable } from "../src/cli/output.js";
import { packagePath } from "../src/common/package.js";
import { closeStore, openStore } from "../src/store/store.js";
import { scratchFolder } from "./processes.js";
import { furnish, timeCommands, timeSlowCommands } from "./scale/commands.js";
import { timeServer } from "./scale/server.js";
import { TimedSite, type Note } from "./scale/site.js";

const { values: options, positionals: sites } = parseArgs({
  options: { only: { type: "string" }, all: { type: "boolean" } },
  allowPositionals: true,
});
if (sites.length === 0) throw new Error("Name some sizes, or data folders.");

const table = new Map<string, string[]>();
for (const [column, site] of sites.entries()) {
  await measure(site, (what, figure) => {
    console.error(`${site}: ${what}: ${figure}`);
    table.set(what, (table.get(what) ?? sites.map(() => "")).with(column, figure));
  });
}
await printTable([["", ...sites], ...[...table].map(([what, figures]) => [what, ...figures])]);

async function measure(sizeOrFolder: string, note: Note): Promise<void> {
  const scratch = scratchFolder();
  const data = join(scratch, "data");
  const isSize = /^\d+$/.test(sizeOrFolder);
  if (!isSize) await cp(sizeOrFolder, data, { recursive: true });
  const site = new TimedSite(await openStore(data), data, scratch, note);
  if (isSize) {
    await site.time("import", await generate(sizeOrFolder, scratch));
    await site.time("train");
  }

  await furnish(site);
  if (options.only !== "server") await timeCommands(site);
  if (options.only !== "commands") await timeServer(site);
  if (options.all) await timeSlowCommands(site);
  await closeStore(site.store);
  await rm(scratch, { recursive: true });
}

async function generate(size: string, folder: string): Promise<string> {
  const file = join(folder, "works.jsonl");
  const generator = spawn(process.execPath, [...process.execArgv, packagePath("bench/generate.ts"), size]);
  await pipeline(generator.stdout, createWriteStream(file));
  return file;
}
