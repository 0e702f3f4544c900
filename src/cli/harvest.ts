import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import { count } from "../common/words.js";
import { harvestLines, harvestStep } from "../jobs/summaries.js";
import type { HarvestOptions, HarvestReport } from "../sources/oai/harvest.js";
import type { Store } from "../store/store.js";
import { withWholeCorpus } from "./options.js";
import { printLines, tell } from "./output.js";

type Wanted = Pick<HarvestOptions, "url" | "set" | "format" | "full" | "signal">;

export function harvestCommand(program: Command): void {
  program
    .command("harvest")
    .description("remember a repository and harvest it, or bring all sources up to date")
    .argument("[url]", "an OAI-PMH endpoint, or just the site's home address")
    .option("--set <spec>", "harvest only this set")
    .option("--format <prefix>", "use this metadata format instead of the richest on offer")
    .option("--full", "read every record, and drop those that the source no longer lists")
    .action(async (url: string | undefined, options: Wanted, command: Command) => {
      await withWholeCorpus(command, (store) => runHarvest(store, { ...options, url }));
    });
}

/** Harvests with a progress bar, prints a line for each source, and throws if any is incomplete. */
export async function runHarvest(store: Store, options: Wanted): Promise<HarvestReport[]> {
  const { harvest } = await import("../sources/oai/harvest.js");
  const { loadSettings } = await import("../settings/settings.js");
  const { Progress } = await import("./progress.js");
  const progress = new Progress("records");
  const reports = await harvest(store, await loadSettings(store), {
    ...options,
    onProgress: (news) => progress.update(harvestStep(news), news.done, news.total),
    onWarning: (message) => progress.tell(message),
  }).finally(() => progress.stop());

  for (const line of harvestLines(reports)) await printLines([line]);
  const errors = reports.flatMap(({ error }) => error ?? []);
  if (errors.length === 0) return reports;
  if (reports.length === 1) throw new ScholarmatchError(errors[0]);
  for (const error of errors) tell(error);
  throw new ScholarmatchError(
    `${errors.length} of ${count(reports.length, "source")} could not be harvested to the end; see why above, then harvest again.`,
  );
}
