import { InvalidArgumentError, Option, type Command } from "commander";
import type { ImportOptions } from "../sources/files/importer.js";
import { IMPORT_KINDS, importAs, type ImportKind } from "../transfer/import.js";
import { withWholeCorpus } from "./options.js";
import { print, tell } from "./output.js";

export function importCommand(program: Command): void {
  program
    .command("import")
    .description("add or update works, or what --as names, from files")
    .argument("<file...>", "JSON Lines, JSON, CSV, TSV, XLSX or saved OAI-PMH pages; - is standard input")
    .addOption(new Option("--as <kind>", "what the files hold").choices(IMPORT_KINDS).default("works"))
    .option("--skip-invalid", "import the valid rows even if others are rejected")
    .option("--add-all", "with the whole of DOAJ, also add the journals that the collection does not know")
    .option(
      "--encoding <name>",
      "the encoding of CSV and TSV files, instead of the one detected",
      encodingNamed,
    )
    .action(run);
}

function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError("Name an encoding such as utf-8 or windows-1252.");
  }
}

async function run(
  files: string[],
  options: ImportOptions & { as: ImportKind },
  command: Command,
): Promise<void> {
  const { RejectedRowsError } = await import("../sources/files/report.js");
  const { Progress } = await import("./progress.js");
  const progress = new Progress("records");
  const onProgress = (file: string, records: number): void => progress.update(file, records);
  await withWholeCorpus(command, async (store) => {
    const { summary, messages } = await importAs(options.as, store, files, { ...options, onProgress })
      .finally(() => progress.stop())
      .catch((error: unknown) => {
        if (error instanceof RejectedRowsError) error.messages.forEach(tell);
        throw error;
      });
    messages.forEach(tell);
    await print(summary);
  });
}
