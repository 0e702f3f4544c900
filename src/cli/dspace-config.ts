import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import type { DSpaceOptions } from "../hosts/dspace-config.js";
import { print, tell } from "./output.js";

const MOST_MEGABYTES = 1;

export function dspaceConfigCommand(program: Command): void {
  program
    .command("dspace-config")
    .description("print DSpace's configuration with the widget script merged into its themes")
    .argument("[file]", "config.prod.yml or its themes block; - is standard input", "-")
    .requiredOption("--url <address>", "where browsers reach Scholarmatch")
    .option("--collections <handle...>", "the collections whose pages get the supervisor lookup")
    .action(run);
}

async function run(file: string, options: DSpaceOptions): Promise<void> {
  const { mergeDSpaceConfig } = await import("../hosts/dspace-config.js");
  if (file === "-" && process.stdin.isTTY)
    tell("Paste the themes block, if there is one, then press Ctrl-D.");
  // Printing adds the last line feed.
  await print(mergeDSpaceConfig(await readConfig(file), options).slice(0, -1));
  tell("Put this in place of what you gave in config/config.prod.yml, then restart DSpace's user interface.");
}

async function readConfig(file: string): Promise<string> {
  const { isUtf8 } = await import("node:buffer");
  const { openInput, readWhole } = await import("../sources/files/input.js");
  const input = await openInput(file);
  const bytes = await readWhole(input, MOST_MEGABYTES);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw new ScholarmatchError(`${input.name} is not in UTF-8, which DSpace expects; save it again as UTF-8.`);
}
