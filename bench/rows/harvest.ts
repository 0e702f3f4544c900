import { join } from "node:path";
import { build } from "esbuild";
import express from "express";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { listen, stopListening } from "../../src/http/server.js";
import { packagePath } from "../../src/package.js";
import type { Comparison, Row, Side } from "../comparison.js";
import { readCorpus } from "../corpora.js";
import { peer, run, SCHOLARMATCH, scratchFolder } from "../processes.js";

const RECORDS = 30_000;

/** Each page is made once and then served from memory, so the server is no part of anyone's time. */
export const harvest: Row = async () => {
  const works = readCorpus("acm").slice(-RECORDS);
  const pages = new Map<string, unknown>();
  const app = express().use((request, response, next) => {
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
    if (!stdout.replaceAll(",", "").includes(`${RECORDS}`)) throw new Error(`${name} printed ${stdout}`);
    return { name, amount: seconds, megabytes };
  };
  try {
    await timed("warm-up", [...peer("list-records.py"), origin]);
    const sickle = await timed("Sickle, listing", [...peer("list-records.py"), origin]);
    const script = join(scratchFolder(), "list-records.cjs");
    const entryPoints = [packagePath("bench/peers/list-records.js")];
    await build({ entryPoints, bundle: true, platform: "node", outfile: script });
    const oaiPmh = await timed("oai-pmh, listing", [process.execPath, script, origin]);
    const command = [...SCHOLARMATCH, "harvest", origin, "--format", "dim", "--data", scratchFolder()];
    const ours = await timed("mapped and stored", command);
    const harvesting: Omit<Comparison, "peer"> = { work: "Harvesting 30,000 records", unit: "s", ours };
    return [
      { ...harvesting, peer: oaiPmh, target: { atMost: 1.25 } },
      { ...harvesting, peer: sickle },
    ];
  } finally {
    await stopListening(server);
  }
};
