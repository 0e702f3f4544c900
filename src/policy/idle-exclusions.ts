import { SUMMARY_FIELDS, type WorkSummary } from "../corpus/catalogue/catalogue.js";
import { canonicalIdentifier, identifiersOf } from "../corpus/identifiers.js";
import type { SettingKey } from "../settings/manifest.js";
import type { Store } from "../store/store.js";
import { readWorks } from "../store/works.js";
import { isInSet } from "./rules.js";

/** Each gives, for a page of works, the test of whether an item of the setting matches any of them. */
const MATCHERS: Partial<Record<SettingKey, (works: WorkSummary[]) => (item: string) => boolean>> = {
  "exclude.works": (works) => {
    const known = new Set(works.flatMap(identifiersOf));
    return (identifier) => known.has(canonicalIdentifier(identifier));
  },
  "exclude.sets": (works) => (set) => works.some((work) => isInSet(work, set)),
  "exclude.types": (works) => (type) => works.some((work) => work.type?.toLowerCase() === type.toLowerCase()),
};

/** The items of an exclusion setting that match no stored work, and so may be mistyped. */
export async function idleExclusions(store: Store, key: SettingKey, value: unknown): Promise<string[]> {
  const matcher = MATCHERS[key];
  if (!matcher || !Array.isArray(value)) return [];
  let idle = value as string[];
  for await (const page of readWorks(store, SUMMARY_FIELDS)) {
    if (idle.length === 0) break;
    const matches = matcher(page);
    idle = idle.filter((item) => !matches(item));
  }
  return idle;
}
