// Measures the built harvester against the demo repository on loopback: npx tsx bench/harvest.ts [pace|memory]
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import express from "express";
import { oaiProvider } from "../src/demo/oai-provider.js";
import { generateUniversity } from "../src/demo/university.js";
import { listen } from "../src/http/server.js";
import { packagePath } from "../src/package.js";

const PAGE_MS = 200;

interface Measures {
  /** Seconds from the start of the command to its end. */
  command: number;
  /** Seconds from the first request to the last page stored. */
  listing: number;
  /** Seconds that the server spent on requests. */
  server: number;
  /** Peak resident megabytes while pages are stored, and with notices removed too. */
  listingPeak: number;
  peak: number;
}

const university = generateUniversity("https://demo.example");
const built = (path: string): string => JSON.stringify(pathToFileURL(packagePath(`dist/${path}.js`)).href);

/** Runs in a process of its own, so that the server's memory is not counted. */
const HARVESTER = `
  import { loadSettings } from ${built("settings/settings")};
  import { harvest } from ${built("sources/oai/harvest")};
  import { openStore } from ${built("store/store")};
  const [url, folder] = process.argv.slice(1);
  const store = await openStore(folder);
  const start = performance.now();
  let [listing, listingPeak] = [0, 0];
  const onProgress = () => {
    listing = (performance.now() - start) / 1000;
    listingPeak = Math.max(listingPeak, process.memoryUsage.rss() / 2 ** 20);
  };
  const [{ error }] = await harvest(store, await loadSettings(store), { url, onProgress });
  if (error) throw new Error(error);
  console.log(JSON.stringify({ listing, listingPeak, peak: process.resourceUsage().maxRSS / 1024 }));
`;

async function measure(records: number, pageMs: number): Promise<Measures> {
  const works = Array.from({ length: records }, (_, at) => {
    const work = university.works[at % university.works.length]!;
    return { ...work, id: `oai:demo.example:${at}` };
  });
  let serverMs = 0;
  const app = express().use((_request, response, next) => {
    const arrival = performance.now();
    const send = response.send.bind(response);
    response.send = (body) => {
      setTimeout(
        () => {
          send(body);
          serverMs += performance.now() - arrival;
        },
        Math.max(0, arrival + pageMs - performance.now()),
      );
      return response;
    };
    next();
  });
  app.use(oaiProvider({ ...university, works: () => works }));
  const { server, origin } = await listen(app, { port: 0, host: "127.0.0.1" });
  const folder = await mkdtemp(join(tmpdir(), "scholarmatch-bench-"));
  try {
    const start = performance.now();
    const { stdout } = await promisify(execFile)(process.execPath, [
      "--input-type=module",
      "-e",
      HARVESTER,
      origin,
      folder,
    ]);
    return { ...JSON.parse(stdout), command: (performance.now() - start) / 1000, server: serverMs / 1000 };
  } finally {
    server.close();
    await rm(folder, { recursive: true });
  }
}

const only = process.argv[2];
if (only !== "memory") {
  const { command, listing, server } = await measure(10_000, PAGE_MS);
  const times = (seconds: number): string =>
    `${seconds.toFixed(1)} s (${(seconds / server).toFixed(2)} times)`;
  console.log(`10,000 records at ${PAGE_MS} ms a page: the server took ${server.toFixed(1)} s,`);
  console.log(`  the listing ${times(listing)}, the whole process ${times(command)}`);
}
if (only !== "pace") {
  for (const records of [10_000, 100_000]) {
    const { command, listing, listingPeak, peak } = await measure(records, 0);
    console.log(
      `${records.toLocaleString("en")} records: the listing took ${listing.toFixed(1)} s and ${listingPeak.toFixed(0)} MB,`,
    );
    console.log(`  the whole process ${command.toFixed(1)} s and ${peak.toFixed(0)} MB`);
  }
}
