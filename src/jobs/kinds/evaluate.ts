import { count } from "../../common/words.js";
import { evaluate, type Evaluation, type EvaluationOptions } from "../../evaluation/evaluate.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import type { JobContext } from "../context.js";

export async function run(
  { store, settings, ...job }: JobContext,
  options: EvaluationOptions,
): Promise<JobResult & Evaluation> {
  job.progress("Reading the works");
  const evaluation = await evaluate(store, settings, options, job);
  return { ...evaluation, summary: `Measured ${count(evaluation.reports.length, "task")}.` };
}
