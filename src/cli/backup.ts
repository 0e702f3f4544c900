import type { Command } from "commander";
import { dataFolder, withStore } from "./options.js";
import { print, tell } from "./output.js";

export function backupCommand(program: Command): void {
  program
    .command("backup")
    .description("write the whole site and its models to one file, even while it runs")
    .argument("<file>", "the file to write; an earlier backup of that name is replaced")
    .action(async (file: string, _options, command: Command) => {
      const { backUp } = await import("../jobs/backup.js");
      await withStore(command, (store) => backUp(store, dataFolder(command), file, tell));
      await print(`The backup is in ${file}.`);
    });
}
