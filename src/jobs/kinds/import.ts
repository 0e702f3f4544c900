import { basename } from "node:path";
import { settleIdentity } from "../../corpus/identity/settle.js";
import { importFiles, RejectedRowsError, type ImportOptions } from "../../sources/files/import.js";
import type { JobResult } from "../../store/jobs.js";
import type { JobContext } from "../context.js";
import { importLine } from "../summaries.js";

export async function run(
  { store, file, progress, warn }: JobContext,
  options: Pick<ImportOptions, "skipInvalid" | "encoding">,
): Promise<JobResult> {
  const step = `Reading ${basename(file!)}`;
  progress(step);
  const report = await importFiles(store, [file!], {
    ...options,
    onProgress: (_, records) => progress(step, records),
  }).catch((error: unknown) => {
    if (error instanceof RejectedRowsError) error.messages.forEach(warn);
    throw error;
  });
  report.messages.forEach(warn);
  progress("Matching names");
  await settleIdentity(store);
  return { summary: `${basename(file!)}: ${importLine(report)}` };
}
