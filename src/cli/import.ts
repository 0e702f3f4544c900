import { InvalidArgumentError, Option, type Command } from "commander";
import type { ImportOptions, ImportReport } from "../sources/files/import.js";
import { count } from "../words.js";
import { withStore } from "./options.js";
import { print, tell } from "./output.js";

export function importCommand(program: Command): void {
  program
    .command("import")
    .description("add or update works from files")
    .argument("<file...>", "JSON Lines, JSON, CSV, TSV, XLSX or saved OAI-PMH pages; - is standard input")
    .addOption(new Option("--as <kind>", "what the files hold").choices(["works"]).default("works"))
    .option("--skip-invalid", "import the valid rows even if others are rejected")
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

async function run(files: string[], options: ImportOptions, command: Command): Promise<void> {
  const { importFiles, RejectedRowsError } = await import("../sources/files/import.js");
  const { settleIdentity } = await import("../corpus/identity/settle.js");
  const { Progress } = await import("./progress.js");
  const progress = new Progress("records");
  const onProgress = (file: string, records: number): void => progress.update(file, records);
  await withStore(command, async (store) => {
    const report = await importFiles(store, files, { ...options, onProgress })
      .finally(() => progress.stop())
      .catch((error: unknown) => {
        if (error instanceof RejectedRowsError) error.messages.forEach(tell);
        throw error;
      });
    report.messages.forEach(tell);
    await settleIdentity(store);
    await print(summaryOf(report));
  });
}

function summaryOf({ added, updated, unchanged, deleted, rejected }: ImportReport): string {
  const parts = [
    `${count(added, "work")} added`,
    `${updated.toLocaleString("en")} updated`,
    `${unchanged.toLocaleString("en")} unchanged`,
  ];
  if (deleted > 0) parts.push(`${deleted.toLocaleString("en")} deleted`);
  if (rejected > 0) parts.push(`${count(rejected, "row")} skipped`);
  return `${parts.join(", ")}.`;
}
