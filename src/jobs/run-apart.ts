import { fork } from "node:child_process";
import { addAbortListener, once } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../common/package.js";
import type { JobOutcome, JobProgress, StoredJob } from "../store/jobs/jobs.js";

export interface JobOrder {
  job: Pick<StoredJob, "id" | "kind" | "input">;
  dataFolder: string;
  overrides?: Record<string, unknown>;
  scratchFolder: string;
  workerPid: number;
}

export type JobNews = { progress: JobProgress } | { warning: string };

/** How long a job that is asked to stop may take over it. */
const GRACE_MS = 2000;

/** Runs a job in a process of its own, so that a server keeps answering and gets the memory back. */
export async function runApart(
  order: Omit<JobOrder, "scratchFolder" | "workerPid">,
  execArgv: string[],
  hear: (news: JobNews) => void,
  stop: AbortSignal,
): Promise<JobOutcome> {
  // One job runs at a time, so the next clears away whatever a kill has left here.
  const scratchFolder = join(order.dataFolder, "job");
  await mkdir(scratchFolder, { recursive: true, mode: 0o700 });
  const child = fork(packagePath("dist/jobs/job-process.js"), { execArgv });
  const tell = (message: JobOrder | "stop"): void => void child.send(message, () => undefined);
  let outcome: JobOutcome = { error: "The job was killed; the machine may be short of memory." };
  child.on("message", (news: JobNews | JobOutcome) => {
    if ("result" in news || "error" in news) outcome = news;
    else hear(news);
  });
  tell({ ...order, scratchFolder, workerPid: process.pid });
  const stopping = addAbortListener(stop, () => {
    tell("stop");
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
  });
  try {
    await once(child, "close");
    return outcome;
  } finally {
    stopping[Symbol.dispose]();
    await rm(scratchFolder, { recursive: true, force: true });
  }
}
