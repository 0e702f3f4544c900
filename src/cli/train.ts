import type { Command } from "commander";
import type { TrainingOptions, TrainingReport } from "../jobs/training.js";
import { count } from "../words.js";
import { dataFolder, withStore } from "./options.js";
import { print, tell } from "./output.js";

export function trainCommand(program: Command): void {
  program
    .command("train")
    .description("train every task that the data supports, and put the models into service")
    .option("--only <task>", "one task: venues, supervisors or related")
    .option("--method <name>", "a method instead of the default")
    .action(async (options: TrainingOptions, command: Command) => {
      const { train } = await import("../jobs/train.js");
      const { loadSettings } = await import("../settings/settings.js");
      const report = await withStore(command, async (store) =>
        train(store, dataFolder(command), await loadSettings(store), options, tell),
      );
      await printTraining(report);
    });
}

export async function printTraining({ trained, skipped }: TrainingReport): Promise<void> {
  for (const { task, method, works, candidates } of trained) {
    await print(`Trained ${task} (${method}) on ${count(works, "work")}: ${count(candidates, "candidate")}.`);
  }
  for (const { task, reason } of skipped) tell(`Skipped ${task}: ${reason}.`);
}
