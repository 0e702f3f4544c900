import type { Work } from "../../../corpus/work.js";
import type { Store } from "../../../store/store.js";
import { deleteWorks, FILES, saveWorksAtOnce } from "../../../store/works.js";
import { cleanWork } from "../../clean/work.js";
import { digestOf } from "../../digests.js";
import { prepareChanges, type Tally } from "../../prepare.js";
import { quoted } from "../entry.js";
import type { ImportOptions } from "../importer.js";
import { openInput, type Input } from "../input.js";
import { FileReports, type FileReport } from "../report.js";
import { entriesOf } from "./entries.js";

export interface ImportReport extends Tally {
  deleted: number;
  rejected: number;
  /** Warnings and rejected rows, file by file. */
  messages: string[];
}

export const BATCH_SIZE = 500;

/** Imports the works in all the files, or in none. Where files share an id, the last one named counts. */
export async function importFiles(
  store: Store,
  files: string[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const reading = new Reading(options);
  const tally: Tally = { added: 0, updated: 0, unchanged: 0 };
  await saveWorksAtOnce(store, FILES, async (connection, stage) => {
    for await (const batch of reading.batchesOf(files))
      await stage(await prepareChanges(connection, FILES, batch, tally));
  });
  const deleted = await deleteWorks(store, FILES, reading.deletions);
  return { ...tally, deleted, rejected: reading.reports.rejected, messages: reading.reports.messages() };
}

/** One pass over the files of an import, which settles what becomes of each id. */
class Reading {
  readonly deletions: string[] = [];
  readonly reports: FileReports;
  private readonly seen = new Map<string, { report: FileReport; place: string; digest: string }>();

  constructor(private readonly options: ImportOptions) {
    this.reports = new FileReports(options, "works", "the work format");
  }

  /** Cleaned works, each id once. Once the import is bound to fail, it reads on only to report. */
  async *batchesOf(files: string[]): AsyncGenerator<Work[]> {
    const batch: Work[] = [];
    // From the last file back, the first record with an id is the one that counts, and none is staged twice.
    for (const [position, file] of [...files.entries()].reverse()) {
      for await (const work of this.worksIn(await openInput(file), position)) {
        if (batch.push(work) < BATCH_SIZE) continue;
        const full = batch.splice(0);
        if (!this.reports.failed) yield full;
      }
    }
    this.reports.throwIfFailed();
    yield batch;
  }

  private async *worksIn(input: Input, position: number): AsyncGenerator<Work> {
    const report = this.reports.begin(input.name, position);
    const options = { encoding: this.options.encoding, warn: (warning: string) => report.warn(warning) };
    for await (const entry of entriesOf(input, options, (field) => report.noteUnknown(field))) {
      report.noteEntry();
      if ("leftOut" in entry && entry.leftOut) report.leaveOut(entry.leftOut);
      if ("problem" in entry) {
        report.reject(entry.place, entry.problem);
      } else if ("work" in entry) {
        const work = cleanWork(entry.work);
        if (this.isFirst(work.id, work, report, entry.place)) yield work;
      } else if ("deleted" in entry && this.isFirst(entry.deleted, undefined, report, entry.place)) {
        this.deletions.push(entry.deleted);
      }
    }
  }

  private isFirst(id: string, work: Work | undefined, report: FileReport, place: string): boolean {
    const digest = work ? digestOf(work).value : "";
    const earlier = this.seen.get(id);
    const inThisFile = earlier?.report === report;
    if (earlier && earlier.digest !== digest) {
      if (inThisFile) report.reject(place, `${earlier.place} has a different work with the id ${quoted(id)}`);
      else report.leaveOut("that a later file replaces");
    }
    if (!inThisFile) this.seen.set(id, { report, place, digest });
    return !earlier;
  }
}
