import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import type { Report } from "../evaluation/report.js";
import { dataFolder, wholeNumber, withWholeCorpus } from "./options.js";
import { print, printTable, tell } from "./output.js";

interface Options {
  year?: number;
  method?: string[];
  json?: boolean;
}

export function evaluateCommand(program: Command): void {
  program
    .command("evaluate")
    .description("measure every method beside its baselines, on the site's own later works")
    .argument("[task]", "one task instead of all")
    .option(
      "--year <year>",
      "the first year of the future (default: the latest years)",
      wholeNumber(1000, 9999),
    )
    .option("--method <name...>", "only these methods of the task, without the papers' experiments")
    .option("--json", "print the reports as JSON, with the data of their plots")
    .action(run);
}

async function run(
  task: string | undefined,
  { year, method, json }: Options,
  command: Command,
): Promise<void> {
  const { evaluate } = await import("../evaluation/evaluate.js");
  const { loadSettings } = await import("../settings/settings.js");
  const { withEmbeddingProgress } = await import("./embedding-progress.js");
  const options = { task, year, methods: method };
  const job = { dataFolder: dataFolder(command), warn: tell };
  const { reports, skipped } = await withWholeCorpus(command, (store) =>
    withEmbeddingProgress(
      async (progress) => evaluate(store, await loadSettings(store), options, { ...job, progress }),
      tell,
    ),
  );
  const reasons = skipped.map((each) => `${each.task}: ${each.reason}`);
  if (reports.length === 0) throw new ScholarmatchError(`Nothing could be measured (${reasons.join("; ")}).`);
  for (const reason of reasons) tell(`Skipped ${reason}.`);
  if (json) await print(JSON.stringify({ reports, skipped }));
  else for (const report of reports) await printReport(report);
}

async function printReport({ task, notes, tables }: Report): Promise<void> {
  for (const { title, columns, rows } of tables) {
    await print(`${task}: ${title}`);
    await printTable([columns, ...rows.map((row) => row.map(cellOf))]);
    await print("");
  }
  for (const note of notes) await print(note);
  await print("");
}

function cellOf(value: string | number | null): string | number {
  return typeof value === "number" && !Number.isInteger(value) ? value.toFixed(3) : (value ?? "-");
}
