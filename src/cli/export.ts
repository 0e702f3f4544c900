import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { Argument, type Command } from "commander";
import { codeOf } from "../common/errors.js";
import type { ExportKind } from "../transfer/export.js";
import { withWholeCorpus } from "./options.js";
import { notWritten } from "./output.js";

interface Options {
  csv?: boolean;
  output: string;
}

export function exportCommand(program: Command): void {
  program
    .command("export")
    .description("write out the works, people or venues, as JSON Lines or CSV")
    .addArgument(new Argument("<kind>", "what to write").choices(["works", "people", "venues"]))
    .option("--csv", "write CSV, as does an output file named .csv")
    .option("-o, --output <file>", "where to write, gzipped if it ends in .gz; - is standard output", "-")
    .action(run);
}

async function run(kind: ExportKind, { csv, output }: Options, command: Command): Promise<void> {
  const { exportText } = await import("../transfer/export.js");
  const { settleIdentity } = await import("../corpus/identity/settle.js");
  const format = csv || /\.csv(?:\.gz)?$/i.test(output) ? "csv" : "jsonl";
  await withWholeCorpus(command, async (store) => {
    if (kind !== "works") await settleIdentity(store);
    const text = exportText(store, kind, format);
    return output === "-" ? pipeline(text, process.stdout, { end: false }) : save(text, output);
  });
}

async function save(text: AsyncIterable<string>, file: string): Promise<void> {
  try {
    if (/\.gz$/i.test(file)) await pipeline(text, createGzip(), createWriteStream(file));
    else await pipeline(text, createWriteStream(file));
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    throw notWritten(file, error);
  }
}
