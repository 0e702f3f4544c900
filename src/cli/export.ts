import { pipeline } from "node:stream/promises";
import { Argument, type Command } from "commander";
import { withStore } from "./options.js";

export function exportCommand(program: Command): void {
  program
    .command("export")
    .description("write out the works as JSON Lines")
    .addArgument(new Argument("<kind>", "what to write").choices(["works"]))
    .action(run);
}

async function run(_kind: string, _options: object, command: Command): Promise<void> {
  const { exportText } = await import("../sources/files/export.js");
  await withStore(command, (store) => pipeline(exportText(store), process.stdout, { end: false }));
}
