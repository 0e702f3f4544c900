import { hash } from "node:crypto";
import { WORK_FIELD_NAMES, type Translation, type Work } from "../corpus/work.js";
import { Erasures } from "../office/erasures.js";
import type { Store } from "../store/store.js";
import type { PreparedWork } from "../store/work-rows.js";
import { readDigests } from "../store/works.js";
import { detectLanguages, isDetectable } from "../text/detect-language.js";
import { languageOfTag } from "../text/language-tags.js";
import { passagesOf, type DetectedText } from "../text/passages.js";

const LEADING_FIELDS = WORK_FIELD_NAMES.slice(0, WORK_FIELD_NAMES.indexOf("language"));
const TRAILING_FIELDS = WORK_FIELD_NAMES.slice(LEADING_FIELDS.length);

/** Another thread may have detected its languages already. */
export type CleanWork = Work & Partial<DetectedText>;

export interface Tally {
  added: number;
  updated: number;
  unchanged: number;
}

/**
 * Picks out the new and changed among cleaned works, counts them in `tally`, and readies them to be stored.
 * Every source comes this way, so it is here that erased people are kept out. */
export async function prepareChanges(
  store: Store,
  source: number,
  works: CleanWork[],
  tally: Tally,
): Promise<PreparedWork[]> {
  const erasures = await Erasures.read(store);
  const latest = new Map(works.map((work) => [work.id, erasures.applyTo(work, source)]));
  const stored = await readDigests(store, source, [...latest.keys()]);
  const changed: PreparedWork[] = [];
  for (const work of latest.values()) {
    const digestIn = digester(work);
    const digest = digestIn(work);
    if (stored.get(work.id)?.split(" ").includes(digest)) {
      tally.unchanged++;
    } else {
      tally[stored.has(work.id) ? "updated" : "added"]++;
      changed.push(prepared(work, digest, digestIn));
    }
  }
  return changed;
}

/** Equal for works that say the same. */
export function digestOf(work: Work): string {
  return digester(work)(work);
}

/** Digests a work and its copies in other languages. The long fields before the language are serialised once. */
function digester(work: Work): (copy: Work) => string {
  const opening = JSON.stringify(LEADING_FIELDS.map((field) => work[field])).slice(0, -1);
  return (copy) => {
    const rest = JSON.stringify(TRAILING_FIELDS.map((field) => copy[field])).slice(1);
    return hash("sha1", `${opening},${rest}`, "base64url");
  };
}

function prepared(work: CleanWork, digest: string, digestIn: (copy: Work) => string): PreparedWork {
  const textLanguages = work.textLanguages ?? detectLanguages(work);
  const passages = passagesOf(work);
  const languageOf = (version: Translation): string | undefined => {
    const tagged = languageOfTag(version.language);
    if (tagged && !isDetectable(tagged)) return tagged;
    const detected = textLanguages[passages.findIndex((passage) => passage.version === version)];
    return detected?.length === 1 ? languageOfTag(detected[0]) : undefined;
  };
  const translations = work.translations?.map((version) => {
    const { title, abstract, keywords } = version;
    return { language: languageOf(version), title, abstract, keywords };
  });
  const stored = { ...work, language: languageOf(work), translations, textLanguages, digest };
  // The second digest is of the work as it will be exported, so that importing that changes nothing either.
  stored.digest += ` ${digestIn(stored)}`;
  return stored;
}
