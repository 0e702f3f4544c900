import type { Request, Response } from "express";
import { cancelJob, enqueue, listJobs, readJob, type Job, type JobOptions } from "../../../jobs/jobs.js";
import type { InputOf, KindName } from "../../../jobs/kinds/index.js";
import { Problem } from "../../problems.js";
import { pageOf } from "../paging.js";
import type { Screen } from "../screen.js";
import { done, flash, show, userOf, visitOf } from "../visit.js";

const STATES: Record<Job["state"], { label: string; tone: string }> = {
  queued: { label: "Waiting", tone: "warn" },
  running: { label: "Running", tone: "" },
  done: { label: "Done", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  cancelled: { label: "Cancelled", tone: "warn" },
};
const MOST_LISTED = 500;

/** What the partial "job" shows. */
export interface JobView extends Job {
  isActive: boolean;
  badge: (typeof STATES)[Job["state"]];
  step: string;
}

export const jobs: Screen = {
  path: "/jobs",
  label: "Jobs",
  group: "Status",
  forOffice: true,
  routes(router, { site }) {
    router.get("/", async (request, response) => {
      const all = await listJobs(site.store, { limit: MOST_LISTED });
      const page = pageOf(request, all.filter((job) => maySee(response, job)).map(jobView), 25);
      await show(response, "jobs", { lead: "Long work runs in the background, one job at a time.", page });
    });
    router.get("/:id", async (request, response) => {
      const job = await jobOf(request, response);
      await show(response, "job", { title: `Job ${job.id}`, job });
    });
    router.get("/:id/progress", async (request, response) => {
      const { isActive, badge, step, progress } = await jobOf(request, response);
      response.json({ ...progress, isActive, badge, step });
    });
    router.post("/:id/cancel", async (request, response) => {
      const { id, title, kind, state } = await jobOf(request, response);
      if (kind === "erase" && state === "running")
        throw new Problem(
          409,
          "An erasure that has begun cannot be cancelled, since it would stay half done.",
        );
      if (await cancelJob(site.store, id))
        await done(response, `Cancelled job ${id} (${title}).`, `/jobs/${id}`);
      else await flash(response, "The job had already ended.", `/jobs/${id}`);
    });
  },
};

/** Queues a job in the user's name, and gives its id. */
export function startJob<Name extends KindName>(
  response: Response,
  kind: Name,
  input: InputOf<Name>,
  file?: JobOptions["file"],
): Promise<number> {
  const { site, user } = visitOf(response);
  return enqueue(site.store, kind, input, { by: user.name, file });
}

/** The job that the path's `:id` names. */
export async function jobOf(request: Request, response: Response): Promise<JobView> {
  const id = String(request.params.id);
  const job = /^\d{1,9}$/.test(id) && (await readJob(visitOf(response).site.store, Number(id)));
  if (job && maySee(response, job)) return jobView(job);
  throw new Problem(404, "There is no such job, or it is someone else's; choose one from the list of jobs.");
}

export function jobView(job: Job): JobView {
  const step = job.progress?.step ?? (job.state === "queued" ? "Waiting for its turn" : "Starting");
  return { ...job, step, badge: STATES[job.state], isActive: job.endedAt === undefined };
}

function maySee(response: Response, { by }: Job): boolean {
  const { name, role } = userOf(response);
  return role === "admin" || by === name;
}
