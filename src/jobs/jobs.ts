// Asking for work to be done, and following it. Any process may; a worker does the work.
import { setTimeout } from "node:timers/promises";
import { ScholarmatchError } from "../common/errors.js";
import {
  addJob,
  listStoredJobs,
  readStoredJob,
  type JobFilter,
  type JobResult,
  type StoredJob,
  type Upload,
} from "../store/jobs/jobs.js";
import type { Store } from "../store/store.js";
import { kindNamed, type InputOf, type KindName } from "./kinds/index.js";

export { cancelJob } from "../store/jobs/jobs.js";

export interface Job extends StoredJob {
  title: string;
}

export interface JobOptions {
  /** The person who asks for it. */
  by?: string;
  /** Kept in the store until the job ends. */
  file?: Upload;
}

const WATCH_MS = 100;

/** Returns the job's id. Inside a change, the job is queued only if that change is made. */
export function enqueue<Name extends KindName>(
  store: Store,
  kind: Name,
  input: InputOf<Name>,
  { by, file }: JobOptions = {},
): Promise<number> {
  return addJob(store, { kind, input, by }, file && { ...file, name: safeName(file.name) });
}

export async function readJob(store: Store, id: number): Promise<Job | undefined> {
  const job = await readStoredJob(store, id);
  return job && titled(job);
}

/** Newest first. */
export async function listJobs(store: Store, filter?: JobFilter): Promise<Job[]> {
  return (await listStoredJobs(store, filter)).map(titled);
}

/** Waits for a job to end, and throws unless it succeeded. */
export async function outcomeOf(store: Store, id: number, signal?: AbortSignal): Promise<JobResult> {
  for (;;) {
    const job = await readStoredJob(store, id);
    if (job?.result) return job.result;
    if (job?.state !== "queued" && job?.state !== "running") {
      throw new ScholarmatchError(job?.error ?? `Job ${id} was cancelled.`);
    }
    await setTimeout(WATCH_MS, undefined, { signal });
  }
}

export function titled(job: StoredJob): Job {
  return { ...job, title: kindNamed(job.kind)?.title ?? job.kind };
}

/** A browser may send any name. The end is kept, since the extension tells the format. */
function safeName(name: string): string {
  const plain = name.replace(/[\p{Cc}/\\:*?"<>|]/gu, "_").slice(-80);
  return plain.replace(/^[.-]*$/, "upload");
}
