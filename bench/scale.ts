// Times the commands, routes and pages on made-up corpora: npx tsx bench/scale.ts 1000 100000 1000000
// A data folder in place of a size must hold such a corpus, trained. Each run deletes a work, and adds one and an account.
import { spawn } from "node:child_process";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { printTable } from "../src/cli/output.js";
import { append } from "../src/collections.js";
import { packagePath } from "../src/package.js";
import { closeStore, openStore } from "../src/store/store.js";
import { deleteWorks, FILES, saveWorks } from "../src/store/works.js";
import { run, SCHOLARMATCH, scratchFolder, serving, type Run, type Server } from "./processes.js";
import { Visitor } from "./visits.js";

const sites = process.argv.slice(2);
if (sites.length === 0) throw new Error("Name some sizes, or data folders.");

const table = new Map<string, string[]>();

for (const [column, site] of sites.entries()) {
  const note = (what: string, figure: string): void => {
    console.error(`${site}: ${what}: ${figure}`);
    if (!table.has(what))
      table.set(
        what,
        sites.map(() => ""),
      );
    table.get(what)![column] = figure;
  };
  await measure(site, note);
}
await printTable([["", ...sites], ...[...table].map(([what, figures]) => [what, ...figures])]);

async function measure(site: string, note: (what: string, figure: string) => void): Promise<void> {
  const scratch = scratchFolder();
  const isSize = /^\d+$/.test(site);
  const data = isSize ? join(scratch, "data") : site;
  const command = (...args: string[]): Promise<Run> => run([...SCHOLARMATCH, ...args, "--data", data]);
  const timed = async (name: string, ...args: string[]): Promise<void> => {
    const { seconds, cpuSeconds, megabytes } = await command(...name.split(" "), ...args);
    note(name, `${seconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} of CPU, ${megabytes.toFixed(0)} MB`);
  };

  if (isSize) {
    const works = join(scratch, "works.jsonl");
    await pipeline(
      spawn(process.execPath, [...process.execArgv, packagePath("bench/generate.ts"), site]).stdout,
      createWriteStream(works),
    );
    await timed("import", works);
    await timed("train");
  }

  const account = `bench-${Date.now()}`;
  const password = (await command("user", "add", account, "--generate")).stdout.trim();
  await serving(data, async (server) => {
    note(
      "serve, until ready",
      `${server.secondsToReady.toFixed(2)} s, ${server.cpuSeconds().toFixed(2)} of CPU`,
    );
    const visitor = await Visitor.arriving(server, account, password);
    const store = await openStore(data);
    const arrival = { id: account, title: "A made-up arrival", textLanguages: [], digest: account };
    const rounds = {
      "at first": () => Promise.resolve(),
      again: () => Promise.resolve(),
      "during a harvest": () => saveWorks(store, FILES, [arrival]),
      async "after a deletion"() {
        const doomed = await visitor.closestWork();
        await deleteWorks(store, FILES, [doomed]);
        note("a deletion holds after", `${(await visitor.secondsUntilGone(doomed)).toFixed(2)} s`);
      },
    };
    const times = new Map<string, number[]>();
    for (const prepare of Object.values(rounds)) {
      await prepare();
      await untilIdle(server);
      for (const { name, ms } of await visitor.round()) append(times, name, Math.round(ms));
    }
    note("Milliseconds of the server's main thread", Object.keys(rounds).join(" / "));
    for (const [name, each] of times) note(name, each.join(" / "));
    await closeStore(store);
    note("serve, peak", `${server.megabytes().toFixed(0)} MB`);
  });

  await timed("--help");
  await timed("models");
  await timed("recommend related", "--work", "made-up:1");
  await timed("recommend venues", "--title", "Conter prover mentsti");
  // It first settles who is who, since a work has come and another gone.
  await timed("people review");
  await timed("people search", "ter");
  await timed("status");
  await timed("export works", "--output", join(scratch, "export.jsonl"));
  await timed("backup", join(scratch, "backup"));
}

async function untilIdle(server: Server): Promise<void> {
  for (let before = -1; server.cpuSeconds() - before > 0.05; await setTimeout(1500))
    before = server.cpuSeconds();
}
