import { hash } from "node:crypto";
import type { Work } from "../../corpus/work.js";
import { ScholarmatchError } from "../../errors.js";
import type { Store } from "../../store/store.js";
import { deleteWorks, FILES, saveWorksAtOnce } from "../../store/works.js";
import { count } from "../../words.js";
import { cleanWork } from "../clean/work.js";
import { prepareChanges, type Tally } from "../prepare.js";
import { entriesOf } from "./entries.js";
import { quoted } from "./entry.js";
import { openInput } from "./input.js";

export interface ImportOptions {
  /** Import the valid rows even if others are rejected. */
  skipInvalid?: boolean;
}

export interface FileReport {
  name: string;
  rejected: number;
  /** The first few rejected rows, each with its place and cause. */
  rejections: string[];
  /** The first few columns or fields whose values were left out. */
  unknown: string[];
  /** Works that a later file of the same import has in another form. */
  replaced: number;
}

export interface ImportReport extends Tally {
  deleted: number;
  rejected: number;
  files: FileReport[];
}

/** Some rows were rejected, so nothing was imported. */
export class RejectedRowsError extends ScholarmatchError {
  override readonly name = "RejectedRowsError";

  constructor(readonly report: ImportReport) {
    super(
      `Nothing was imported, because of ${count(report.rejected, "rejected row")}; correct the file, or add --skip-invalid to import the rest.`,
    );
  }
}

const BATCH_SIZE = 500;
const MOST_REJECTIONS_LISTED = 20;
const MOST_UNKNOWN_LISTED = 50;

/** Imports the works in all the files, or in none. Where files share an id, the last one named counts. */
export async function importFiles(
  store: Store,
  files: string[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, updated: 0, unchanged: 0, deleted: 0, rejected: 0, files: [] };
  const sightings = new Map<string, Sighting>();
  const deletions: string[] = [];
  const failed = (): boolean => report.rejected > 0 && !options.skipInvalid;

  await saveWorksAtOnce(store, FILES, async (connection, stage) => {
    const batch: Work[] = [];
    const flush = async (): Promise<void> => {
      const works = batch.splice(0);
      if (!failed()) await stage(await prepareChanges(connection, FILES, works, report));
    };
    // Reading from the last file back lets the first sighting of an id be the one that counts.
    for (const file of files.toReversed()) {
      for await (const change of changesIn(file, sightings, report)) {
        if (typeof change === "string") deletions.push(change);
        else if (batch.push(change) === BATCH_SIZE) await flush();
      }
    }
    await flush();
    if (failed()) throw new RejectedRowsError(report);
  });
  report.deleted = await deleteWorks(store, FILES, deletions);
  return report;
}

interface Sighting {
  file: FileReport;
  place: string;
  digest: string;
}

/** The works of one file and the ids that it deletes, less those already seen. The rest goes in the report. */
async function* changesIn(
  path: string,
  sightings: Map<string, Sighting>,
  report: ImportReport,
): AsyncGenerator<Work | string> {
  const input = await openInput(path);
  const file: FileReport = { name: input.name, rejected: 0, rejections: [], unknown: [], replaced: 0 };
  report.files.unshift(file);
  const reject = (place: string, problem: string): void => {
    report.rejected++;
    if (++file.rejected <= MOST_REJECTIONS_LISTED) file.rejections.push(`${place}: ${problem}`);
  };
  const onUnknown = (name: string): void => {
    if (file.unknown.length < MOST_UNKNOWN_LISTED && !file.unknown.includes(name)) file.unknown.push(name);
  };

  for await (const entry of entriesOf(input, onUnknown)) {
    if ("problem" in entry) {
      reject(entry.place, entry.problem);
      continue;
    }
    const change = "work" in entry ? cleanWork(entry.work) : entry.deleted;
    const id = typeof change === "string" ? change : change.id;
    const digest = hash("sha1", JSON.stringify(change), "base64url");
    const seen = sightings.get(id);
    if (seen?.file === file) {
      if (seen.digest !== digest)
        reject(entry.place, `${seen.place} has a different work with the id ${quoted(id)}`);
      continue;
    }
    sightings.set(id, { file, place: entry.place, digest });
    if (!seen) yield change;
    else if (seen.digest !== digest) file.replaced++;
  }
}
