import { hash } from "node:crypto";
import { WORK_FIELD_NAMES, type Translation, type Work } from "../corpus/work.js";
import { Erasures } from "../office/erasures.js";
import type { Store } from "../store/store.js";
import type { PreparedWork } from "../store/work-rows.js";
import { readDigests } from "../store/works.js";
import { detectLanguages, isDetectable } from "../text/detect-language.js";
import { languageOfTag } from "../text/language-tags.js";
import { passagesOf } from "../text/passages.js";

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
  works: Work[],
  tally: Tally,
): Promise<PreparedWork[]> {
  const erasures = await Erasures.read(store);
  const latest = new Map(works.map((work) => [work.id, erasures.applyTo(work, source)]));
  const stored = await readDigests(store, source, [...latest.keys()]);
  const changed: PreparedWork[] = [];
  for (const work of latest.values()) {
    const digest = digestOf(work);
    if (stored.get(work.id)?.split(" ").includes(digest)) {
      tally.unchanged++;
    } else {
      tally[stored.has(work.id) ? "updated" : "added"]++;
      changed.push(prepared(work, digest));
    }
  }
  return changed;
}

/** Equal for works that say the same. */
export function digestOf(work: Work): string {
  return hash("sha1", JSON.stringify(WORK_FIELD_NAMES.map((field) => work[field])), "base64url");
}

function prepared(work: Work, digest: string): PreparedWork {
  const textLanguages = detectLanguages(work);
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
  stored.digest += ` ${digestOf(stored)}`;
  return stored;
}
