import { hash } from "node:crypto";
import { WORK_FIELD_NAMES, type Work } from "../corpus/work.js";

/** The fields before the first in which a copy may differ, and the rest. */
const SPLIT = WORK_FIELD_NAMES.findIndex((field) => field === "language" || field === "translations");
const LEADING_FIELDS = WORK_FIELD_NAMES.slice(0, SPLIT);
const TRAILING_FIELDS = WORK_FIELD_NAMES.slice(SPLIT);

export interface Digest {
  /** A hash of the work's fields as a JSON list, which is equal for works that say the same. Stores keep it. */
  value: string;
  /** The same for a copy that differs only in its language and translations. */
  ofCopy(copy: Work): string;
}

/** Serialising is most of the cost, so it is done once for a work and its copies. */
export function digestOf(work: Work): Digest {
  const opening = JSON.stringify(LEADING_FIELDS.map((field) => work[field])).slice(0, -1);
  const ofCopy = (copy: Work): string => {
    const rest = JSON.stringify(TRAILING_FIELDS.map((field) => copy[field])).slice(1);
    return hash("sha1", `${opening},${rest}`, "base64url");
  };
  return { value: ofCopy(work), ofCopy };
}
