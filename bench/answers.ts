// Times answers over HTTP on loopback, beside a bare route: npx tsx bench/answers.ts DATA_FOLDER
// The folder must be trained. Its own works are the queries.
import express from "express";
import { listen, stopListening } from "../src/http/server.js";
import { createPlugin } from "../src/index.js";
import { TASK_NAMES } from "../src/recommenders/tasks.js";
import { closeStore, openStore } from "../src/store/store.js";
import { readWorks } from "../src/store/works.js";

const QUERIES = 1000;
const data = process.argv[2];
if (!data) throw new Error("Name a trained data folder.");

const store = await openStore(data);
const works = [];
for await (const page of readWorks(store, ["title", "abstract"])) works.push(...page);
await closeStore(store);
const bodies = works
  .filter((_, at) => at % Math.ceil(works.length / QUERIES) === 0)
  .map(({ title, abstract }) => JSON.stringify({ title, abstract }));

const plugin = await createPlugin({ data, settings: { "rateLimit.perMinute": 0 } });
const app = express().post("/bare", express.json(), (_, response) => response.json({}));
const { server, origin } = await listen(app.use(plugin.router), { port: 0, host: "127.0.0.1" });

for (const path of ["/bare", ...TASK_NAMES.map((task) => `/api/v1/recommend/${task}`)]) {
  const times: number[] = [];
  for (const body of bodies) {
    const start = performance.now();
    const response = await fetch(origin + path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    await response.text();
    if (!response.ok) break;
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * times.length)]!.toFixed(1);
  console.log(
    `${path}: ${times.length > 0 ? `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms` : "no model"}`,
  );
}
await stopListening(server);
await plugin.close();
