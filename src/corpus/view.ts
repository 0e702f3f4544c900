import type { SparseMatrix } from "../math/sparse.js";
import { readLinks } from "../store/identity.js";
import type { Store } from "../store/store.js";
import { readWorks } from "../store/works.js";
import type { Prevalence } from "../text/terms.js";
import { TextIndexer, type TextIndex } from "../text/text-index.js";
import { SUMMARY_FIELDS, TEXT_FIELDS, type WorkSummary } from "./catalogue.js";
import { Copies } from "./copies.js";
import type { Links } from "./identity/entity.js";
import type { StoredWork } from "./work.js";

export interface ViewedWork {
  key: number;
  year?: number;
  links: Links;
}

/** All that a method may learn from. Works outside the view leave no trace in it, not even in the vocabulary. */
export interface CorpusView {
  works: ViewedWork[];
  latestYear: number;
  index: TextIndex;
  /** The TF-IDF vector of each work, in the order of `works`. */
  vectors: SparseMatrix;
}

/** A view of the works that `admits` accepts, such as those up to a year. Duplicates count once. */
export async function viewCorpus(store: Store, admits: (work: WorkSummary) => boolean): Promise<CorpusView> {
  const links = new Map((await readLinks(store)).map((each) => [each.work, each]));
  const admitted = new Map<number, Pick<StoredWork, "year" | "textLanguages">>();
  for await (const page of readWorks(store, [...SUMMARY_FIELDS, "textLanguages"])) {
    for (const { key, year, textLanguages } of page.filter(admits)) {
      if (links.has(key)) admitted.set(key, { year, textLanguages });
    }
  }
  const copies = new Copies(links, (key) => admitted.has(key));
  for (const key of [...admitted.keys()]) if (copies.standingKey(key) !== key) admitted.delete(key);

  const works: ViewedWork[] = [];
  const indexer = new TextIndexer(prevalenceIn(admitted.values()));
  for await (const page of readWorks(store, TEXT_FIELDS)) {
    for (const text of page.filter(({ key }) => admitted.has(key))) {
      works.push({ key: text.key, year: admitted.get(text.key)!.year, links: links.get(text.key)! });
      indexer.add(text, text.textLanguages);
    }
  }
  return { works, latestYear: latestYearOf(works), ...indexer.finish() };
}

function prevalenceIn(works: Iterable<Pick<StoredWork, "textLanguages">>): Prevalence {
  const prevalence: Prevalence = {};
  for (const { textLanguages } of works) {
    for (const [language, rival] of textLanguages) {
      if (language && !rival) prevalence[language] = (prevalence[language] ?? 0) + 1;
    }
  }
  return prevalence;
}

/** Passes over the last hundredth of the works, so that a mistyped 2109 does not make all the others old. */
export function latestYearOf(works: { year?: number }[]): number {
  const years = Int32Array.from(works.flatMap(({ year }) => year ?? [])).sort();
  return years[Math.floor((years.length - 1) * 0.99)] ?? 0;
}
