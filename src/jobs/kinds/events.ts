import { count } from "../../common/words.js";
import { retainedSince } from "../../readers/event.js";
import { orderForgetting } from "../../readers/rights.js";
import { deleteEventsBefore } from "../../store/events.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import type { JobContext } from "../context.js";

export async function run({ store, settings }: JobContext): Promise<JobResult> {
  const expired = await deleteEventsBefore(store, retainedSince(settings));
  const training = await orderForgetting(store);
  const forgetting = training === undefined ? "" : " Queued a training without the readers who were erased.";
  return { summary: `Deleted ${count(expired, "event")} past the retention period.${forgetting}` };
}
