import type { Translation, Work } from "../corpus/work.js";
import { Erasures } from "../office/erasures.js";
import type { Store } from "../store/store.js";
import type { PreparedWork } from "../store/work-rows.js";
import { readDigests } from "../store/works.js";
import { detectLanguages, isDetectable } from "../text/detect-language.js";
import { languageOfTag } from "../text/language-tags.js";
import { passagesOf, type DetectedText } from "../text/passages.js";
import { digestOf, type Digest } from "./digests.js";

/** Another thread may have detected its languages already. */
export type CleanWork = Work & Partial<DetectedText>;

export interface Tally {
  added: number;
  updated: number;
  unchanged: number;
}

/**
 * Picks out the new and changed among cleaned works, counts them in `tally`, and readies them to be stored.
 * Every source comes this way, so it is here that erased people are kept out.
 */
export async function prepareChanges(
  store: Store,
  source: number,
  works: CleanWork[],
  tally: Tally = { added: 0, updated: 0, unchanged: 0 },
): Promise<PreparedWork[]> {
  const erasures = await Erasures.read(store);
  const latest = new Map(works.map((work) => [work.id, erasures.applyTo(work, source)]));
  const stored = await readDigests(store, source, [...latest.keys()]);
  const changed: PreparedWork[] = [];
  for (const work of latest.values()) {
    const digest = digestOf(work);
    if (stored.get(work.id)?.split(" ").includes(digest.value)) {
      tally.unchanged++;
    } else {
      tally[stored.has(work.id) ? "updated" : "added"]++;
      changed.push(prepared(work, digest));
    }
  }
  return changed;
}

function prepared(work: CleanWork, digest: Digest): PreparedWork {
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
  const stored = { ...work, language: languageOf(work), translations, textLanguages, digest: digest.value };
  // The second digest is of the work as it will be exported, so that importing that changes nothing either.
  stored.digest += ` ${digest.ofCopy(stored)}`;
  return stored;
}
