import { Bundles } from "../../bundles/bundles.js";
import { pendingErasures, settleErasures } from "../../store/events.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import type { TrainingOptions, TrainingReport } from "../../training/options.js";
import { train } from "../../training/train.js";
import type { JobContext } from "../context.js";
import { caveatLines, trainedLines } from "../summaries.js";

export async function run(
  { store, dataFolder, settings, progress, warn }: JobContext,
  options: TrainingOptions,
): Promise<JobResult & TrainingReport> {
  if (settings["encoder.model"] && !(await new Bundles(store, dataFolder).inService())) {
    // Embedding a site can take hours, in which words alone are better than no answer.
    await train(store, dataFolder, { ...settings, "encoder.model": "" }, {}, () => undefined, progress);
  }
  const erasures = await pendingErasures(store);
  const report = await train(store, dataFolder, settings, options, warn, progress);
  if (options.afresh && !report.heldBack) await settleErasures(store, erasures);
  return { ...report, summary: [...trainedLines(report), ...caveatLines(report)].join(" ") };
}
