import { FactCollector } from "../../src/corpus/identity/facts.js";
import { saveWorks } from "../../src/store/works.js";

// Every name and work in the identity tests is made up.

/** Some works, which need give only the fields that matter. Keys are their positions. */
export const recordsOf = (works) =>
  works.map((work, key) => ({ key, source: 1, id: `w${key}`, title: `Work ${key}`, ...work }));

export function factsOf(works) {
  const collector = new FactCollector();
  for (const record of recordsOf(works)) collector.add(record);
  return collector.finish();
}

/** The distinct spellings in each group, in a fixed order. */
export const spellingsOf = ({ groups }) =>
  groups.map((group) => [...new Set(group.map(({ spelling }) => spelling))].sort()).sort();

export function save(store, works, source = 1) {
  const prepared = works.map((work) => ({
    title: `Work ${work.id}`,
    textLanguages: [],
    digest: "-",
    ...work,
  }));
  return saveWorks(store, source, prepared);
}
