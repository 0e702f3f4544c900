import { clearAlert, raiseAlert } from "../store/jobs/alerts.js";
import type { Store } from "../store/store.js";
import { listJobs, type Job } from "./jobs.js";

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
