import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Command } from "commander";
import { notWritten, print, tell } from "./output.js";

const USUAL_NAME = "scholarmatch-ojs.tar.gz";
/** OJS 3.3 takes the name of the plugin's folder from the first word of the archive's. */
const SOUND_NAME = /^scholarmatch\b.*\.tar\.gz$/;

export function ojsPluginCommand(program: Command): void {
  program
    .command("ojs-plugin")
    .description("write the plugin archive to upload to OJS 3.3, 3.4 or 3.5")
    .option("-o, --output <file>", "where to write it", USUAL_NAME)
    .action(run);
}

async function run({ output }: { output: string }): Promise<void> {
  const { ojsArchive } = await import("../hosts/ojs-archive.js");
  const archive = await ojsArchive();
  try {
    await writeFile(output, archive);
  } catch (error) {
    throw notWritten(output, error);
  }
  if (!SOUND_NAME.test(basename(output))) {
    tell(`OJS may refuse the archive under this name; rename it to ${USUAL_NAME} before uploading it.`);
  }
  await print(`Wrote ${output}. Upload it in OJS under Settings > Website > Plugins.`);
}
