import { Catalogue } from "../corpus/catalogue.js";
import { ScholarmatchError } from "../errors.js";
import { loadSettings } from "../settings/settings.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import { RejectedRowsError, type ImportOptions } from "../sources/files/import.js";
import { openInput } from "../sources/files/input.js";
import { recordsOf } from "../sources/files/records.js";
import { FileReport } from "../sources/files/report.js";
import type { Store } from "../store/store.js";
import { count } from "../words.js";
import { checkEvent } from "./event-format.js";
import { EventsOffError, type ReaderEvent } from "./event.js";
import { recordEvents } from "./record.js";

const FORMAT = { fields: ["user", "work", "action", "time"], required: ["user", "work", "action"] };
const PROGRESS_EVERY = 50_000;

/** Imports the events in all the files or, if a row is rejected, in none. */
export async function importEvents(
  store: Store,
  files: string[],
  options: ImportOptions = {},
): Promise<{ summary: string; messages: string[] }> {
  const settings = await loadSettings(store);
  if (!settings["events.enabled"]) throw new EventsOffError();
  const events: ReaderEvent[] = [];
  const reports: FileReport[] = [];
  for (const file of files) reports.push(await readInto(events, file, options));
  const messages = reports.flatMap((report) => report.messages());
  const rejected = reports.reduce((sum, report) => sum + report.rejected, 0);
  if (rejected > 0 && !options.skipInvalid) throw new RejectedRowsError(rejected, messages);

  const catalogue = new Catalogue();
  await catalogue.follow(store);
  const { recorded, unchanged, unknown, expired } = await recordEvents(store, catalogue, settings, events);
  if (unknown > 0) {
    const example = quoted(events.find(({ work }) => catalogue.find(work).length === 0)!.work);
    if (unknown === events.length)
      throw new ScholarmatchError(
        `None of the events names a known work (the first names ${example}); harvest or import the works first.`,
      );
    messages.push(`Left out ${count(unknown, "event")} on works that are not known, such as ${example}.`);
  }
  if (expired > 0) {
    const days = count(settings["events.retentionDays"], "day");
    messages.push(`Left out ${count(expired, "event")} older than events.retentionDays, which is ${days}.`);
  }
  const parts = [`${count(recorded, "event")} added`, `${unchanged.toLocaleString("en")} unchanged`];
  if (rejected > 0) parts.push(`${count(rejected, "row")} skipped`);
  return { summary: `${parts.join(", ")}.`, messages };
}

async function readInto(events: ReaderEvent[], file: string, options: ImportOptions): Promise<FileReport> {
  const input = await openInput(file);
  const report = new FileReport(input.name);
  const reading = { encoding: options.encoding, warn: (warning: string) => report.warn(warning) };
  for await (const record of recordsOf(input, FORMAT, reading)) {
    if (++report.entries % PROGRESS_EVERY === 0) options.onProgress?.(input.name, report.entries);
    try {
      if ("problem" in record) throw new RowProblem(record.problem);
      events.push(checkEvent(record.value));
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      report.reject(record.place, error.message);
    }
  }
  return report;
}
