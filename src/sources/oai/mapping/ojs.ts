import { FRONT_MATTER, type Work } from "../../../corpus/work.js";

const APPARATUS =
  /^(?:(?:front|back) ?matter|masthead|(?:full|complete) issue|table of contents|editorial board|expediente)$/i;

/** An OJS record lists one set, `journal:section`. The set `driver` is a plugin's. */
export function withJournalOfSet(work: Work, setNames: Record<string, string>): Work {
  const { sets = [] } = work;
  const set = sets.find((each) => each.includes(":")) ?? sets.find((each) => each !== "driver");
  if (!set) return work;
  const [journal = ""] = set.split(":");
  const nameOf = (spec: string): string => (Object.hasOwn(setNames, spec) ? setNames[spec]!.trim() : "");
  return {
    ...work,
    type: APPARATUS.test(nameOf(set)) ? FRONT_MATTER : (work.type ?? "article"),
    venue: nameOf(journal) || work.venue,
    // The site-wide endpoint of OJS 3.5 writes "index" for the journal's path, which leads to a login page.
    url: work.url?.replace(/\/index(?=\/(?:[a-z]{2}(?:_[A-Z]{2})?\/)?article\/view\/)/, () => `/${journal}`),
  };
}
