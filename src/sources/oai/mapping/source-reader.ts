import type { Work } from "../../../corpus/work.js";
import { readChoices } from "../../../store/mappings.js";
import { readNotices } from "../../../store/notices.js";
import { countWorks, type Source } from "../../../store/sources.js";
import type { Store } from "../../../store/store.js";
import type { OaiRecord } from "../record.js";
import { passagesIn, removeNotices, withoutNotices } from "./notices.js";
import { createReader } from "./reader.js";
import { RepeatSieve } from "./repeats.js";
import { MappingThread } from "./thread.js";

/** Reads records by what the store knows of their source: the admin's choice of fields, and its notices. */
export interface RecordReader {
  /** The clean work in a record, or nothing if it has no title. */
  read(record: OaiRecord): Work | undefined;
  /** Whoever gives it pages has to close it. */
  thread: MappingThread;
  /** Does what needs all of a source's records, once a listing has been stored. */
  finish(): Promise<void>;
}

export async function openRecordReader(store: Store, source: Source): Promise<RecordReader> {
  const choices = await readChoices(store, source.id);
  const notices = await readNotices(store, source.id);
  const read = createReader(source, choices);
  // Of a source with nothing stored, every work passes through here.
  const sieve = (await countWorks(store, source.id)) === 0 ? new RepeatSieve() : undefined;
  return {
    read(record) {
      const mapped = record.work ?? read(record);
      const work = mapped && withoutNotices(mapped, notices);
      if (work) sieve?.add(work.id, passagesIn(work));
      return work;
    },
    thread: new MappingThread(source, choices),
    finish: () => removeNotices(store, source.id, sieve),
  };
}
