import type { Work } from "../../../corpus/work.js";
import type { Source } from "../../../store/sources.js";
import { cleanWork } from "../../clean/work.js";
import type { Field } from "../formats/field.js";
import { fieldsOf } from "../formats/index.js";
import type { OaiRecord, Platform } from "../record.js";
import { createMapping, type Mapping } from "./mapping.js";
import { withJournalOfSet } from "./ojs.js";
import type { Choices } from "./targets.js";
import { mapWork } from "./work.js";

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

/** Gives a function for the clean work in a record. A record without a title has none. */
export function createReader(
  source: Pick<Source, "platform" | "setNames">,
  choices?: Choices,
): (record: OaiRecord) => Work | undefined {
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
