import { hash } from "node:crypto";
import { oncePer } from "../common/collections.js";
import { WORK_FIELD_NAMES, type Work } from "../corpus/work.js";

const BEFORE_LANGUAGE = WORK_FIELD_NAMES.slice(0, WORK_FIELD_NAMES.indexOf("language"));
const FROM_LANGUAGE = WORK_FIELD_NAMES.slice(BEFORE_LANGUAGE.length);

export interface Digest {
  /** A hash of the work's fields as a JSON list, which is equal for works that say the same. Stores keep it. */
  value: string;
  /** The same for a copy that differs only in its language and translations. */
  ofCopy(copy: Work): string;
}

/** Serialising is most of the cost, so it is done once for a work and its copies, however often they are asked for. */
export const digestOf = oncePer((work: Work): Digest => {
  const opening = JSON.stringify(BEFORE_LANGUAGE.map((field) => work[field])).slice(0, -1);
  const ofCopy = (copy: Work): string => {
    const rest = JSON.stringify(FROM_LANGUAGE.map((field) => copy[field])).slice(1);
    return hash("sha1", `${opening},${rest}`, "base64url");
  };
  return { value: ofCopy(work), ofCopy };
});
