import type { Command } from "commander";
import { dataFolder } from "./options.js";
import { print, tell } from "./output.js";

export function restoreCommand(program: Command): void {
  program
    .command("restore")
    .description("bring a site back from a backup, on SQLite or on PostgreSQL")
    .argument("<file>", "the backup")
    .option("--replace", "discard the site that is there now")
    .action(async (file: string, { replace = false }: { replace?: boolean }, command: Command) => {
      const { restore } = await import("../jobs/backup.js");
      const hasModels = await restore(file, dataFolder(command), replace, tell);
      await print(`The site is restored${hasModels ? ", with its models" : "; run `scholarmatch train`"}.`);
    });
}
