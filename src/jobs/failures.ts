import { codeOf, messageOf } from "../errors.js";
import { clearAlert, raiseAlert } from "../store/alerts.js";
import type { Store } from "../store/store.js";
import { listJobs, type Job } from "./jobs.js";

/** From the system, SQLite and PostgreSQL. */
const DISK_FULL = new Set<unknown>(["ENOSPC", "EDQUOT", "SQLITE_FULL", "53100"]);

export function explain(error: unknown): string {
  return DISK_FULL.has(codeOf(error))
    ? "The disk is full; make room and try again. Nothing that was stored before is lost."
    : messageOf(error);
}

/** One failure may be a bad night. From the second in a row of a job that nobody watches, the admin is told. */
export async function reviewFailures(store: Store, { kind, title }: Job): Promise<void> {
  const topic = `failing:${kind}`;
  const ended = (await listJobs(store, { kind })).filter(({ state }) => ["done", "failed"].includes(state));
  const [latest, previous] = ended;
  if (latest?.state === "done") await clearAlert(store, topic);
  else if (latest?.by === undefined && previous?.state === "failed") {
    await raiseAlert(store, topic, `${title} keeps failing. ${latest!.error}`);
  }
}
