import type { Work } from "../../../corpus/work.js";
import { readChoices } from "../../../store/mappings.js";
import { readNotices } from "../../../store/notices.js";
import type { Source } from "../../../store/sources.js";
import type { Store } from "../../../store/store.js";
import { cleanWork } from "../../clean/work.js";
import type { Field } from "../formats/field.js";
import { fieldsOf } from "../formats/index.js";
import type { OaiRecord, Platform } from "../record.js";
import { createMapping, type Mapping } from "./mapping.js";
import { removeNotices, withoutNotices } from "./notices.js";
import { withJournalOfSet } from "./ojs.js";
import type { Choices } from "./targets.js";
import { mapWork } from "./work.js";

export interface RecordReader {
  /** The clean work in a record, or nothing if it has no title. */
  read(record: OaiRecord): Work | undefined;
  /** Does what needs all of a source's records, once a listing has been stored. */
  finish(): Promise<void>;
}

export async function openRecordReader(store: Store, source: Source): Promise<RecordReader> {
  const read = createReader(source, await readChoices(store, source.id));
  const notices = await readNotices(store, source.id);
  return {
    read(record) {
      const work = read(record);
      return work && withoutNotices(work, notices);
    },
    finish: () => removeNotices(store, source.id),
  };
}

/** Reads a record from no known source, such as one on a saved page, by the presets alone. */
export const readRecord = createReader({ platform: "other", setNames: {} });

const dspaceMapping = createMapping("dspace");

/** Reads fields that bear DSpace's names, such as the columns of its metadata export. */
export function workFromFields(id: string, fields: Field[]): Work | undefined {
  const named = fields.map((field) => ({ ...field, name: field.name.toLowerCase() }));
  const work = mapWork({ id }, named, dspaceMapping, "dspace");
  return work && cleanWork(work);
}

/** An aggregator, or a site that does not say what it runs, still shows a platform's habits in each record. */
export function platformOf({ identifier, sets }: OaiRecord, declared: Platform): Platform {
  if (declared !== "other") return declared;
  if (/:article\/\d+$/.test(identifier)) return "ojs";
  return sets.some((set) => /^(?:com|col|hdl)_\d/.test(set)) ? "dspace" : "other";
}

export function createReader(
  source: Pick<Source, "platform" | "setNames">,
  choices?: Choices,
): RecordReader["read"] {
  const mappings: Partial<Record<Platform, Mapping>> = {};
  return (record) => {
    if (!record.metadata) return undefined;
    const platform = platformOf(record, source.platform);
    const mapping = (mappings[platform] ??= createMapping(platform, choices));
    const work = mapWork(
      { id: record.identifier, sets: record.sets },
      fieldsOf(record.metadata),
      mapping,
      platform,
    );
    if (!work) return undefined;
    // An aggregator's sets are its own, and name no journals.
    const hasJournalSet =
      platform === "ojs" && (source.platform === "ojs" || record.sets.some((set) => set.includes(":")));
    return cleanWork(hasJournalSet ? withJournalOfSet(work, source.setNames) : work);
  };
}
