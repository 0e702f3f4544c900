// Few works share an identifier or a title with another, so only their abstracts are read.
import { crc32 } from "node:zlib";
import { isEmbargoed } from "../../policy/rules.js";
import type { WorkWith } from "../../store/works.js";
import { FRONT_MATTER } from "../work.js";
import { FACT_FIELDS, type WorkFacts } from "./facts.js";
import { letters, plainWords } from "./spelling.js";

export const COPY_FIELDS = [
  ...FACT_FIELDS,
  "degree",
  "access",
  "embargoUntil",
  "abstract",
  "keywords",
] as const;

type CopyRecord = WorkWith<(typeof COPY_FIELDS)[number]>;

/** A work that may be a duplicate, with what it takes to tell, and to choose the copy that stands for all. */
export interface Copy extends WorkFacts {
  degree?: string;
  /** A checksum of the first words of the abstract. */
  opening?: number;
  open: boolean;
  /** Embargoed, or front matter. */
  hidden: boolean;
  richness: number;
}

const OPENING_LENGTH = 60;

/** Adds to the work's facts. `today`, as YYYY-MM-DD, tells which embargoes have ended. */
export function asCopy(work: WorkFacts, record: CopyRecord, today: string): Copy {
  const { degree, abstract, access, type } = record;
  return Object.assign(work, {
    degree: degree ? plainWords(degree).join(" ") : undefined,
    opening: abstract
      ? crc32(letters(abstract.slice(0, 2 * OPENING_LENGTH)).slice(0, OPENING_LENGTH))
      : undefined,
    open: access === "open",
    hidden: isEmbargoed(record, today) || type === FRONT_MATTER,
    richness: richnessOf(record),
  });
}

/** An abstract outweighs all else, since it is what the models learn from. */
function richnessOf(record: CopyRecord): number {
  const filled = COPY_FIELDS.filter((field) => record[field] !== undefined).length;
  const abstractLength = Math.min(record.abstract?.length ?? 0, 2000);
  return (abstractLength > 0 ? 10_000 : 0) + 200 * filled + abstractLength;
}
