import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { messageOf, ScholarmatchError } from "../errors.js";
import { print } from "./output.js";

export function ojsPluginCommand(program: Command): void {
  program
    .command("ojs-plugin")
    .description("write the plugin archive to upload to OJS 3.3, 3.4 or 3.5")
    .option("-o, --output <file>", "where to write it", "scholarmatch-ojs.tar.gz")
    .action(run);
}

async function run({ output }: { output: string }): Promise<void> {
  if (!output.endsWith(".tar.gz")) {
    throw new ScholarmatchError("OJS takes a plugin as a .tar.gz file; give --output a name that ends so.");
  }
  const { ojsArchive } = await import("../hosts/ojs-archive.js");
  const archive = await ojsArchive();
  try {
    await writeFile(output, archive);
  } catch (error) {
    const message = `${output} was not written (${messageOf(error)}); name another with --output.`;
    throw new ScholarmatchError(message, { cause: error });
  }
  await print(`Wrote ${output}. Upload it in OJS under Settings > Website > Plugins.`);
}
