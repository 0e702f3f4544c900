import { setTimeout } from "node:timers/promises";
import { append } from "../../src/common/collections.js";
import { saveSource } from "../../src/store/sources.js";
import { deleteWorks, FILES, saveWorks } from "../../src/store/works.js";
import { serving } from "../processes.js";
import { withRepository } from "./commands.js";
import { sendForms } from "./forms.js";
import type { TimedSite } from "./site.js";
import { Visitor } from "./visitor.js";
import { closestWork, visitPages } from "./visits.js";

/** Longer than the server takes to notice a change. */
const QUIET_MS = 1500;

export async function timeServer(site: TimedSite): Promise<void> {
  const password = (await site.run("user", "add", "bench", "--generate")).stdout.trim();
  await serving(site.data, async (server) => {
    const { secondsToReady } = server;
    site.note(
      "serve, until ready",
      `${secondsToReady.toFixed(2)} s, ${server.cpuSeconds().toFixed(2)} of CPU`,
    );
    const visitor = await Visitor.loggedIn(server, "bench", password);
    await timePages(site, visitor);
    site.note("serve, peak", `${server.megabytes().toFixed(0)} MB`);
    await timeForms(site, visitor, password);
    site.note("serve, peak with a change of bundle", `${server.megabytes().toFixed(0)} MB`);
  });
}

async function timePages({ store, note }: TimedSite, visitor: Visitor): Promise<void> {
  const arrival = { id: "arrival", title: "A made-up arrival", textLanguages: [], digest: "arrival" };
  const rounds = {
    "at first": () => Promise.resolve(),
    again: () => Promise.resolve(),
    "during a harvest": () => saveWorks(store, FILES, [arrival]),
    async "after a deletion"() {
      const doomed = await closestWork(visitor);
      await deleteWorks(store, FILES, [doomed]);
      const start = performance.now();
      while ((await closestWork(visitor)) === doomed) await setTimeout(20);
      note("a deletion holds after", `${((performance.now() - start) / 1000).toFixed(2)} s`);
    },
  };
  const times = new Map<string, number[]>();
  for (const prepare of Object.values(rounds)) {
    await prepare();
    await visitor.untilIdle(QUIET_MS);
    for (const { name, cpuMs } of await visitor.timing(visitPages)) append(times, name, Math.round(cpuMs));
  }
  note("Milliseconds of the server's main thread", Object.keys(rounds).join(" / "));
  for (const [name, each] of times) note(name, each.join(" / "));
}

async function timeForms({ store, note }: TimedSite, visitor: Visitor, password: string): Promise<void> {
  await withRepository(async (url) => {
    const described = {
      url,
      name: "Made-up Repository",
      platform: "other",
      prefix: "dim",
      setNames: {},
    } as const;
    const source = await saveSource(store, described);
    visitor.isPatient = true;
    const visits = await visitor.timing(() => sendForms(visitor, source, password));
    note("Milliseconds of each form", "of the server's main thread / waited");
    for (const { name, cpuMs, waitedMs } of visits)
      note(name, `${cpuMs.toFixed(0)} / ${waitedMs.toFixed(0)}`);
  });
}
