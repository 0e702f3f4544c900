// Keeps 50 clients asking while the server harvests, trains and swaps models: npx tsx bench/load.ts DATA_FOLDER
// Use a copy of a trained folder, since a made-up repository is harvested into it. Its own works are the queries.
import { setTimeout } from "node:timers/promises";
import express from "express";
import { Bundles } from "../src/bundles/bundles.js";
import { oaiProvider } from "../src/demo/oai-provider.js";
import { listen, stopListening } from "../src/http/server.js";
import { enqueue, outcomeOf } from "../src/jobs/jobs.js";
import { closeStore, openStore } from "../src/store/store.js";
import { startCli } from "../test/support/cli.js";
import { storedWorks } from "../test/support/repository.js";
import { whenReady } from "../test/support/servers.js";

const CLIENTS = 50;
const HARVESTED = 1000;
const LONGEST_MS = 1_800_000;
const data = process.argv[2];
if (!data) throw new Error("Name a copy of a trained data folder.");

const store = await openStore(data);
const bundles = new Bundles(store, data);
const before = await bundles.inService();
const tasks = ["venues", "supervisors", "related"].filter((task) =>
  before?.models.some((model) => model.task === task),
);
const works = (await storedWorks(store)).slice(0, HARVESTED);
const fresh = works.map((work, at) => ({
  ...work,
  id: `oai:bench:${at}`,
  title: `More on ${work.title}`,
  doi: undefined,
  url: undefined,
}));
const provider = express().all("/oai", oaiProvider({ name: "Bench", works: () => fresh }));
const repository = await listen(provider, { port: 0, host: "127.0.0.1" });
const serving = startCli(["serve", "--port", "0", "--data", data], {
  SCHOLARMATCH_RATE_LIMIT_PER_MINUTE: "0",
});
const { origin, stop } = await whenReady(serving);

const times: number[] = [];
let failures = 0;
let end = Date.now() + LONGEST_MS;
async function client(): Promise<void> {
  while (Date.now() < end) {
    const { title, abstract } = works[times.length % works.length]!;
    const start = performance.now();
    const response = await fetch(`${origin}/api/v1/recommend/${tasks[times.length % tasks.length]}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ title, abstract }),
    }).catch(() => undefined);
    await response?.text();
    if (!response?.ok) failures++;
    times.push(performance.now() - start);
  }
}

const clients = Array.from({ length: CLIENTS }, client);
try {
  const job = await enqueue(store, "update", { url: `${repository.origin}/oai` });
  console.log((await outcomeOf(store, job)).summary);
  await setTimeout(5000);
} finally {
  end = 0;
  await Promise.all(clients);
  await stop();
  await stopListening(repository.server);
}

times.sort((a, b) => a - b);
const at = (share: number): string => times[Math.floor(share * (times.length - 1))]!.toFixed(0);
console.log(`Bundle ${before?.id} gave way to ${(await bundles.inService())?.id}.`);
console.log(
  `${times.length} requests, ${failures} failed; median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`,
);
await closeStore(store);
