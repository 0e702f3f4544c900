// The commands whose time can depend on the size of a site.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import express from "express";
import { oaiProvider } from "../../src/demo/oai-provider.js";
import { listen, stopListening } from "../../src/http/server.js";
import { enqueue, outcomeOf } from "../../src/jobs/jobs.js";
import { Worker } from "../../src/jobs/worker.js";
import { loadSettings } from "../../src/settings/settings.js";
import { readBundleChoice, saveBundleChoice } from "../../src/store/bundle-choice.js";
import { readWorks } from "../../src/store/works.js";
import { isUpToDate } from "../../src/training/inputs.js";
import type { TimedSite } from "./site.js";
import { COMMON_NAME, DRAFT, HISTORY } from "./visits.js";

const EVENTS_PER_READER = 20;
const FEW_WORKS = 100;

/** Adds what a busy site holds besides works: all advisors on the roster, facts of all venues, and readers' events. */
export async function furnish(site: TimedSite): Promise<void> {
  await timeNightlyRun(site);
  const [advisors, venues, ids] = [new Set<string>(), new Set<string>(), [] as string[]];
  for await (const page of readWorks(site.store, ["id", "advisors", "venue"])) {
    for (const work of page) {
      ids.push(work.id);
      if (work.advisors) advisors.add(work.advisors[0]!);
      if (work.venue) venues.add(work.venue);
    }
  }
  const people = [...advisors];
  const roster = people.map((name) => ({ name, status: "available", capacity: 5 }));
  const lineage = people
    .slice(1, people.length / 10)
    .map((student, at) => ({ student, advisor: people[at] }));
  const facts = [...venues].map((name) => ({ name, publisher: "Made-up Press", fee: "100 EUR" }));
  const events = ids
    .slice(ids.length / 2)
    .map((work, at) => ({ user: `reader-${Math.floor(at / EVENTS_PER_READER)}`, work, action: "read" }));

  await site.time("import --as roster", site.table("roster", roster));
  await site.time("import --as lineage", site.table("lineage", lineage));
  await site.time("import --as venues", site.table("venues", facts));
  await site.time("settings set", "events.enabled", "true");
  await site.run("settings", "set", "events.secret", "a made-up secret that is long enough to be accepted");
  await site.time("import --as events", site.table("events", events));
  await site.cancelJobs();
}

export async function timeCommands(site: TimedSite): Promise<void> {
  for (const name of ["--help", "status", "models", "settings get", "user list", "token list"])
    await site.time(name);
  await site.time("settings set, an exclusion", "exclude.types", '["letter"]');
  await site.time("settings reset", "exclude.types");
  const choice = await readBundleChoice(site.store);
  await site.time("models use", "1");
  // Undone, or the same choice in the console would be no change, and the server would load nothing.
  await saveBundleChoice(site.store, choice);
  await site.time("user add", "ada", "--generate");
  await site.time("user password", "ada", "--generate");
  await site.time("user remove", "ada");
  await site.time("token add", "portal");
  await site.time("token revoke", "portal");
  await site.time("readers export", "reader-1");
  await site.time("readers token", "reader-1");
  await site.time("recommend related", "--work", HISTORY[0]!);
  await site.time("recommend venues", "--title", DRAFT.title);
  await timePeople(site);
  await timeCopies(site);
  await site.time("import, 100 more works", site.table("works", arrivals("file")));
  await timeSource(site);
}

export async function timeSlowCommands(site: TimedSite): Promise<void> {
  await site.cancelJobs();
  const [first, second] = (await busiestPeople(site)) as [string, string];
  const [, work] = /^(made-up:\d+)/m.exec((await site.run("people", "show", first)).stdout)!;
  await site.time("people merge", first, second);
  await site.time("people undo");
  await site.time("people dismiss", first, second);
  await site.time("people split", first, "--work", work!);
  await site.time("people rename", first, "Ada Abel");
  await site.time("people erase", first, "--yes");
  await site.time("readers erase", "reader-1");
  await site.time("evaluate");
}

async function timeNightlyRun({ store, data, note }: TimedSite): Promise<void> {
  const name = "a nightly run with nothing new";
  if (!(await isUpToDate(store, data, await loadSettings(store))))
    return note(name, "not timed: the models are out of date");
  const start = performance.now();
  const job = await enqueue(store, "update", {});
  await new Worker({ store, dataFolder: data, log: { warn: console.error, error: console.error } }).drain();
  await outcomeOf(store, job);
  note(name, `${((performance.now() - start) / 1000).toFixed(2)} s`);
}

async function timePeople(site: TimedSite): Promise<void> {
  await site.time("people search", COMMON_NAME);
  await site.time("people review");
  const [person] = await busiestPeople(site);
  for (const action of ["show", "export", "hide", "opt-out", "opt-in"])
    await site.time(`people ${action}`, person!);
  await site.time("people history");
}

async function busiestPeople(site: TimedSite): Promise<string[]> {
  // The venues that fit have more works, and come first.
  return (await site.run("people", "search", COMMON_NAME, "--limit", "5000")).stdout.match(/^p\d+/gm)!;
}

async function timeCopies(site: TimedSite): Promise<void> {
  const [file, restored] = [join(site.scratch, "copy"), join(site.scratch, "restored")];
  for (const kind of ["works", "people", "venues"]) await site.time(`export ${kind}`, "--output", file);
  await rm(file);
  await site.time("backup", file);
  await site.at(restored).time("restore", file);
  for (const path of [file, restored]) await rm(path, { recursive: true });
}

async function timeSource(site: TimedSite): Promise<void> {
  await withRepository(async (url) => {
    await site.time("harvest, 100 more works", url);
    await site.time("harvest, nothing new");
    await site.time("sources list");
    await site.time("mapping show");
    await site.time("mapping confirm");
    await site.time("mapping reset", url);
    await site.time("sources remove", url);
  });
}

/** Lends the address of a small repository on this machine. */
export async function withRepository(use: (url: string) => Promise<void>): Promise<void> {
  const works = arrivals("oai:example.org");
  const app = express().use(oaiProvider({ name: "Made-up Repository", works: () => works }));
  const { server, origin } = await listen(app, { port: 0, host: "127.0.0.1" });
  await use(`${origin}/oai`).finally(() => stopListening(server));
}

function arrivals(prefix: string): { id: string; title: string; authors: string[] }[] {
  return Array.from({ length: FEW_WORKS }, (_, at) => ({
    id: `${prefix}:${at}`,
    title: `A made-up arrival, ${prefix} ${at}`,
    authors: ["Abel, Ada"],
  }));
}
