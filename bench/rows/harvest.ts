import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { build } from "esbuild";
import express from "express";
import { packagePath } from "../../src/common/package.js";
import { count } from "../../src/common/words.js";
import type { Work } from "../../src/corpus/work.js";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { listen, stopListening } from "../../src/http/server.js";
import type { Comparison, Row, Side } from "../comparison.js";
import { readCorpus } from "../corpora.js";
import { peer, run, SCHOLARMATCH, scratchFolder } from "../processes.js";

const RECORDS = 30_000;
const FEW_RECORDS = 10_000;
const PAGE_MS = 200;

interface Repository {
  origin: string;
  /** Runs a client, which has to print how many records it got. */
  timed(name: string, command: string[]): Promise<Side>;
  /** How long it has kept clients waiting. */
  secondsTaken: number;
}

/** Each page is made once and then served from memory, so the server takes `pageMs` and no more. */
async function withRepository<T>(
  works: Work[],
  pageMs: number,
  use: (repository: Repository) => Promise<T>,
): Promise<T> {
  const pages = new Map<string, unknown>();
  let delayMs = 0;
  const app = express().use(async (request, response, next) => {
    if (delayMs > 0) await setTimeout(delayMs);
    repository.secondsTaken += delayMs / 1000;
    const key = JSON.stringify(Object.entries(request.query).sort());
    if (pages.has(key)) return void response.type("xml").send(pages.get(key));
    const send = response.send.bind(response);
    response.send = (body) => send(pages.set(key, body).get(key));
    next();
  });
  app.use(oaiProvider({ name: "acm", works: () => works }));
  const { server, origin } = await listen(app, { port: 0, host: "127.0.0.1" });
  const timed = async (name: string, command: string[]): Promise<Side> => {
    const { stdout, seconds, megabytes } = await run(command);
    if (!stdout.replaceAll(",", "").includes(`${works.length}`)) throw new Error(`${name} printed ${stdout}`);
    return { name, amount: seconds, megabytes };
  };
  const repository: Repository = { origin, timed, secondsTaken: 0 };
  try {
    await harvested(repository, "warm-up");
    delayMs = pageMs;
    return await use(repository);
  } finally {
    await stopListening(server);
  }
}

function harvested(repository: Repository, name = "mapped and stored"): Promise<Side> {
  const options = ["--format", "dim", "--data", scratchFolder()];
  return repository.timed(name, [...SCHOLARMATCH, "harvest", repository.origin, ...options]);
}

export const harvest: Row = () =>
  withRepository(readCorpus("acm").slice(-RECORDS), 0, async (repository) => {
    const { origin } = repository;
    const sickle = await repository.timed("Sickle, listing", [...peer("list-records.py"), origin]);
    const script = join(scratchFolder(), "list-records.cjs");
    const entryPoints = [packagePath("bench/peers/list-records.js")];
    await build({ entryPoints, bundle: true, platform: "node", outfile: script });
    const oaiPmh = await repository.timed("oai-pmh, listing", [process.execPath, script, origin]);
    const ours = await harvested(repository);
    const work = `Harvesting ${count(RECORDS, "record")}`;
    return [
      { work, unit: "s", ours, peer: oaiPmh, target: { atMost: 1.25 } },
      { work, unit: "s", ours, peer: sickle },
    ];
  });

/** Whether a slow server sets the pace, and whether memory stays flat as the list grows tenfold. */
export const harvestPace: Row = async () => {
  const works = readCorpus("acm").slice(-10 * FEW_RECORDS);
  const few = works.slice(-FEW_RECORDS);
  const paced = await withRepository(few, PAGE_MS, async (repository): Promise<Comparison> => {
    const work = `Harvesting ${count(few.length, "record")} at ${PAGE_MS} ms a page`;
    const ours = await harvested(repository);
    return { work, unit: "s", ours, peer: { name: "the server alone", amount: repository.secondsTaken } };
  });
  const undelayed = (listed: Work[]): Promise<Side> =>
    withRepository(listed, 0, (repository) => harvested(repository, count(listed.length, "record")));
  const [long, short] = [await undelayed(works), await undelayed(few)];
  return [paced, { work: "Harvesting ten times as much", unit: "s", ours: long, peer: short }];
};
