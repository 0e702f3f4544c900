import { FactCollector } from "../../src/corpus/identity/facts.js";
import { saveWorks } from "../../src/store/works.js";

// Every name and work in the identity tests is made up.

/** The facts of some works, which need give only the fields that matter. Keys are their positions. */
export function factsOf(works) {
  const collector = new FactCollector("2027-01-01");
  works.forEach((work, key) =>
    collector.add({ key, source: 1, id: `w${key}`, title: `Work ${key}`, ...work }),
  );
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
