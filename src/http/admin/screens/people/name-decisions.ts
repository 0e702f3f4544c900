// Settling who is who reads every work, so a decision is carried out by a job.
import { setTimeout } from "node:timers/promises";
import type { Response } from "express";
import { ScholarmatchError } from "../../../../common/errors.js";
import { listJobs, readJob } from "../../../../jobs/jobs.js";
import type { NameOrder } from "../../../../jobs/kinds/decide.js";
import { startJob } from "../../jobs.js";
import { flash, visitOf } from "../../visit.js";

/** On a larger site a decision takes over a second, and nobody is kept waiting for it. */
const MOST_WORKS_AWAITED = 10_000;
const PATIENCE_MS = 20_000;
const WATCH_MS = 100;

/** Leads on at once, for someone who works through the review queue. */
export async function decideLater(response: Response, order: NameOrder, path: string): Promise<void> {
  await flash(response, noted(await queue(response, order)), path);
}

/** Shows the outcome, unless the site is large or another job is in the way. */
export async function decide(response: Response, order: NameOrder, path: string): Promise<void> {
  const { site } = visitOf(response);
  const [running] = await listJobs(site.store, { state: "running" });
  const isLarge = site.gate.catalogue.works.size > MOST_WORKS_AWAITED;
  if (isLarge || (running && running.kind !== "decide")) return decideLater(response, order, path);

  const id = await queue(response, order);
  for (let waited = 0; waited < PATIENCE_MS; waited += WATCH_MS) {
    const { result, error } = (await readJob(site.store, id)) ?? {};
    if (error) throw new ScholarmatchError(error);
    if (result) {
      await site.refresh();
      return flash(response, result.summary, path);
    }
    await setTimeout(WATCH_MS);
  }
  await flash(response, noted(id), path);
}

function queue(response: Response, order: NameOrder): Promise<number> {
  return startJob(response, "decide", { ...order, who: visitOf(response).user.name });
}

function noted(job: number): string {
  return `The decision is noted, and takes effect when job ${job} has run.`;
}
