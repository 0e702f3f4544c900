import { enqueue, outcomeOf } from "../../src/jobs/jobs.js";
import { Worker } from "../../src/jobs/worker.js";
import { startRepository } from "./repository.js";
import { atEnd } from "./scratch.js";

/** A worker for a site, not yet started. What it logs goes to the site's warnings. */
export function workerOf({ store, data, warnings = [] }, overrides = undefined) {
  const log = (line) => warnings.push(line);
  const worker = new Worker({ store, dataFolder: data, log: { warn: log, error: log }, overrides });
  atEnd(() => worker.stop());
  return worker;
}

/** Runs a job to its end, in a process of its own, and gives its result or throws its error. */
export async function perform(site, kind, input = {}, options = {}) {
  const id = await enqueue(site.store, kind, input, options);
  await workerOf(site).drain();
  return outcomeOf(site.store, id);
}

/** A repository that holds back its second page until `resume` is called. `stalled` tells that it was asked for. */
export async function stallingRepository(works = undefined) {
  let resume, stall;
  const resumed = new Promise((resolve) => (resume = () => resolve(false)));
  const stalled = new Promise((resolve) => (stall = resolve));
  const fault = ({ page }) => {
    if (page !== 2) return false;
    stall();
    return resumed;
  };
  return Object.assign(await startRepository({ works, fault }), { resume, stalled });
}
