import { count } from "../../common/words.js";
import { settleIdentity } from "../../corpus/identity/settle.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import { removeSource } from "../../store/sources.js";
import type { JobContext } from "../context.js";

export async function run({ store, progress }: JobContext, { id }: { id: number }): Promise<JobResult> {
  progress("Deleting its works");
  const works = await removeSource(store, id);
  progress("Matching names");
  await settleIdentity(store);
  return { summary: `Removed source ${id} and its ${count(works, "work")}.` };
}
