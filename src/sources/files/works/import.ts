import type { Work } from "../../../corpus/work.js";
import { ScholarmatchError } from "../../../errors.js";
import type { Store } from "../../../store/store.js";
import { deleteWorks, FILES, saveWorksAtOnce } from "../../../store/works.js";
import { count } from "../../../words.js";
import { cleanWork } from "../../clean/work.js";
import { digestOf } from "../../digests.js";
import { prepareChanges, type Tally } from "../../prepare.js";
import { entriesOf } from "./entries.js";
import { quoted } from "../entry.js";
import { openInput } from "../input.js";
import { FileReport } from "../report.js";

export interface ImportOptions {
  /** Import the valid rows even if others are rejected. */
  skipInvalid?: boolean;
  /** The encoding of CSV and TSV files, instead of the one detected. */
  encoding?: string;
  /** Of venues: also add those journals of the whole DOAJ that the collection does not know. */
  addAll?: boolean;
  /** Told now and then how many records of a large file have been read. */
  onProgress?: (file: string, records: number) => void;
}

export interface ImportReport extends Tally {
  deleted: number;
  rejected: number;
  /** Warnings and rejected rows, file by file. */
  messages: string[];
}

/** Some rows were rejected, so nothing was imported. */
export class RejectedRowsError extends ScholarmatchError {
  override readonly name = "RejectedRowsError";

  constructor(
    rejected: number,
    readonly messages: string[],
  ) {
    super(
      `Nothing was imported because of ${count(rejected, "rejected row")}; make the corrections, or choose to skip invalid rows (--skip-invalid) to import the rest.`,
    );
  }
}

export const PROGRESS_EVERY = 5000;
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
  return { ...tally, deleted, rejected: reading.rejected, messages: reading.messages() };
}

/** One pass over the files of an import, which settles what becomes of each id. */
class Reading {
  readonly deletions: string[] = [];
  private readonly reports: FileReport[] = [];
  private readonly seen = new Map<string, { report: FileReport; place: string; digest: string }>();

  constructor(private readonly options: ImportOptions) {}

  get rejected(): number {
    return this.reports.reduce((sum, report) => sum + report.rejected, 0);
  }

  messages(): string[] {
    return this.reports.flatMap((report) => report.messages());
  }

  /** Cleaned works, each id once. Once the import is bound to fail, it reads on only to report. */
  async *batchesOf(files: string[]): AsyncGenerator<Work[]> {
    const batch: Work[] = [];
    // From the last file back, the first record with an id is the one that counts, and none is staged twice.
    for (const file of files.toReversed()) {
      for await (const work of this.worksIn(file)) {
        if (batch.push(work) < BATCH_SIZE) continue;
        const full = batch.splice(0);
        if (!this.failed) yield full;
      }
    }
    if (this.failed) throw new RejectedRowsError(this.rejected, this.messages());
    yield batch;
  }

  private get failed(): boolean {
    return this.rejected > 0 && !this.options.skipInvalid;
  }

  private async *worksIn(file: string): AsyncGenerator<Work> {
    const input = await openInput(file);
    const report = new FileReport(input.name);
    this.reports.unshift(report);
    const options = { encoding: this.options.encoding, warn: (warning: string) => report.warn(warning) };
    for await (const entry of entriesOf(input, options, (field) => report.noteUnknown(field))) {
      if (++report.entries % PROGRESS_EVERY === 0) this.options.onProgress?.(input.name, report.entries);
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
