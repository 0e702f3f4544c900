import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import { notWritten, print, tell } from "./output.js";

export function packCommand(program: Command): void {
  program
    .command("pack")
    .description("pack Scholarmatch with its dependencies, for a server with no internet and no compiler")
    .option("--output <file>", "the archive to write (default: named for this version and platform)")
    .option("--with-node", "include this Node, so that the server needs none")
    .action(async ({ output, withNode = false }: { output?: string; withNode?: boolean }) => {
      const { archiveName, pack } = await import("../pack/pack.js");
      const file = output ?? archiveName();
      tell("Packing; this takes a minute.");
      await pack(file, withNode).catch((error: unknown) => {
        throw error instanceof ScholarmatchError ? error : notWritten(file, error);
      });
      await print(file);
    });
}
