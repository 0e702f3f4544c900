import { settleIdentity } from "../../corpus/identity/settle.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import type { JobContext } from "../context.js";

export async function run({ store, progress }: JobContext): Promise<JobResult> {
  progress("Matching names");
  await settleIdentity(store);
  return { summary: "People and venues are up to date." };
}
