// How any screen starts a job, and shows one.
import type { Request, Response } from "express";
import { enqueue, readJob, type Job, type JobOptions } from "../../jobs/jobs.js";
import type { InputOf, KindName } from "../../jobs/kinds/index.js";
import { Problem } from "../problems.js";
import { field, uploadOf } from "./forms.js";
import { done, userOf, visitOf } from "./visit.js";

const STATES: Record<Job["state"], { label: string; tone: string }> = {
  queued: { label: "Waiting", tone: "warn" },
  running: { label: "Running", tone: "" },
  done: { label: "Done", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  cancelled: { label: "Cancelled", tone: "warn" },
};

/** What the partial "job" shows. */
export interface JobView extends Job {
  isActive: boolean;
  badge: (typeof STATES)[Job["state"]];
  step: string;
}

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

/** Answers the partial "upload-form": hands its file to a job, and leads to that job's report. */
export async function importUpload(response: Response, input: InputOf<"import">): Promise<void> {
  const request = response.req;
  const file = uploadOf(request);
  const skipInvalid = field(request, "skipInvalid") !== "";
  const id = await startJob(response, "import", { ...input, skipInvalid }, file);
  if (field(request, "train") && userOf(response).role === "admin") await startJob(response, "train", {});
  await done(response, `Uploaded ${file.name} as ${input.as ?? "works"}.`, `/jobs/${id}`);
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

export function maySee(response: Response, { by }: Job): boolean {
  const { name, role } = userOf(response);
  return role === "admin" || by === name;
}
