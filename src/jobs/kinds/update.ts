import { messageOf, ScholarmatchError } from "../../common/errors.js";
import { harvest, type HarvestOptions, type HarvestReport } from "../../sources/oai/harvest.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import { listSources } from "../../store/sources.js";
import { worksRevision } from "../../store/works.js";
import { isUpToDate } from "../../training/inputs.js";
import type { JobContext } from "../context.js";
import { harvestLines, harvestStep } from "../summaries.js";
import { run as train } from "./train.js";

type Wanted = Pick<HarvestOptions, "url" | "set" | "format" | "full">;

/** Harvests and then trains. A source that fails does not keep the others' news from being learned. */
export async function run(context: JobContext, wanted: Wanted): Promise<JobResult> {
  const reports = await harvestAny(context, wanted);
  context.signal.throwIfAborted();
  const errors = reports.flatMap(({ error }) => error ?? []);
  const training = await trainIfNeeded(context).catch((error: unknown) => {
    if (errors.length === 0) throw error;
    context.warn(messageOf(error));
  });
  if (errors.length > 0) throw new ScholarmatchError(errors.join(" "));
  return { summary: [...harvestLines(reports), training].join(" ") };
}

async function harvestAny(
  { store, settings, signal, progress, warn }: JobContext,
  wanted: Wanted,
): Promise<HarvestReport[]> {
  if (wanted.url === undefined && (await listSources(store)).length === 0) return [];
  progress("Contacting the repository");
  return harvest(store, settings, {
    ...wanted,
    signal,
    onProgress: (news) => progress(harvestStep(news), news.done, news.total),
    onWarning: warn,
  });
}

async function trainIfNeeded(context: JobContext): Promise<string> {
  const { store, dataFolder, settings } = context;
  if ((await worksRevision(store)) === 0) return "There are no works to learn from yet.";
  if (await isUpToDate(store, dataFolder, settings)) return "Nothing is new, so nothing was trained.";
  return (await train(context, {})).summary;
}
