import type { Command } from "commander";
import { caveatLines, trainedLines } from "../jobs/summaries.js";
import type { TrainingOptions, TrainingReport } from "../training/options.js";
import { dataFolder, withWholeCorpus } from "./options.js";
import { print, tell } from "./output.js";

export function trainCommand(program: Command): void {
  program
    .command("train")
    .description("train every task that the data supports, and put the models into service")
    .option("--only <task>", "one task instead of all")
    .option("--method <name>", "a method instead of the default")
    .option("--force", "put the models into service even if they are clearly worse")
    .action(async (options: TrainingOptions, command: Command) => {
      const { train } = await import("../training/train.js");
      const { loadSettings } = await import("../settings/settings.js");
      const { withEmbeddingProgress } = await import("./embedding-progress.js");
      const report = await withWholeCorpus(command, (store) =>
        withEmbeddingProgress(async (progress) =>
          train(store, dataFolder(command), await loadSettings(store), options, tell, progress),
        ),
      );
      await printTraining(report);
    });
}

export async function printTraining(report: TrainingReport): Promise<void> {
  for (const line of trainedLines(report)) await print(line);
  for (const line of caveatLines(report)) tell(line);
}
