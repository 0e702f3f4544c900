import { hash } from "node:crypto";
import { WORK_FIELD_NAMES, type Translation, type Work } from "../corpus/work.js";
import { Erasures } from "../office/erasures.js";
import type { Store } from "../store/store.js";
import type { PreparedWork } from "../store/work-rows.js";
import { readDigests } from "../store/works.js";
import { isDetectable } from "../text/detect-language.js";
import { languageOfTag } from "../text/language-tags.js";
import { passagesOf } from "../text/passages.js";
import { detectBatch } from "./languages/batches.js";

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
  const changed: (Work & { digest: string })[] = [];
  for (const work of latest.values()) {
    const digest = digestOf(work);
    if (stored.get(work.id)?.split(" ").includes(digest)) {
      tally.unchanged++;
    } else {
      tally[stored.has(work.id) ? "updated" : "added"]++;
      changed.push({ ...work, digest });
    }
  }
  const languages = await detectBatch(changed);
  return changed.map((given, at) => {
    const work = withLanguages(given, languages[at]!);
    // The second digest is of the work as it will be exported, so that importing that changes nothing either.
    return { ...work, digest: `${given.digest} ${digestOf(work)}` };
  });
}

/** Equal for works that say the same. */
export function digestOf(work: Work): string {
  return hash("sha1", JSON.stringify(WORK_FIELD_NAMES.map((field) => work[field])), "base64url");
}

function withLanguages(work: Work, textLanguages: string[][]): Omit<PreparedWork, "digest"> {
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
  return { ...work, language: languageOf(work), translations, textLanguages };
}
