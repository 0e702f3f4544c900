import { ScholarmatchError } from "../../../common/errors.js";
import { noticesAmong, withoutNotices } from "../../oai/mapping/notices.js";
import { readRecord } from "../../oai/mapping/reader.js";
import { findEnvelope, readSavedRecords } from "../../oai/protocol/response.js";
import type { OaiRecord } from "../../oai/record.js";
import { entryAt, RowProblem, type Entry, type Finding } from "../entry.js";
import { readWhole, type Input } from "../input.js";
import { headText } from "../text.js";

const MOST_MEGABYTES = 100;

/** The works and deletions in a saved OAI-PMH response, less the notices that it repeats. */
export async function* pageEntries(input: Input): AsyncGenerator<Entry> {
  const records = recordsOf(input, await readWhole(input, MOST_MEGABYTES));
  if (records.length === 0 && !findEnvelope(headText(input)))
    throw new ScholarmatchError(
      `${input.name} is XML or HTML, but no OAI-PMH page; save a ListRecords answer.`,
    );
  const entries = records.map((record, at) => entryAt(`record ${at + 1}`, () => findingOf(record)));
  const notices = noticesAmong(entries.flatMap((entry) => ("work" in entry ? entry.work : [])));
  for (const entry of entries)
    yield "work" in entry ? { ...entry, work: withoutNotices(entry.work, notices) } : entry;
}

function recordsOf(input: Input, bytes: Buffer): OaiRecord[] {
  try {
    return readSavedRecords(bytes);
  } catch (error) {
    if (!(error instanceof ScholarmatchError)) throw error;
    throw new ScholarmatchError(`${input.name}: ${error.message}`, { cause: error });
  }
}

function findingOf(record: OaiRecord): Finding {
  if (!record.identifier) throw new RowProblem("it has no identifier");
  if (record.deleted) return { deleted: record.identifier };
  const work = readRecord(record);
  return work ? { work } : { leftOut: "without a title" };
}
