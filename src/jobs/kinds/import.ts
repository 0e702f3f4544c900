import { basename } from "node:path";
import type { ImportOptions } from "../../sources/files/importer.js";
import { RejectedRowsError } from "../../sources/files/report.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import { importAs, type ImportKind } from "../../transfer/import.js";
import type { JobContext } from "../context.js";

type Options = Omit<ImportOptions, "onProgress"> & { as?: ImportKind };

export async function run(
  { store, file, progress, warn }: JobContext,
  { as = "works", ...options }: Options,
): Promise<JobResult> {
  const name = basename(file!);
  progress(`Reading ${name}`);
  const { summary, messages } = await importAs(as, store, [file!], {
    ...options,
    onProgress: (_, records) => progress(`Reading ${name}`, records),
  }).catch((error: unknown) => {
    if (error instanceof RejectedRowsError) error.messages.forEach(warn);
    throw error;
  });
  messages.forEach(warn);
  return { summary: `${name}: ${summary}` };
}
