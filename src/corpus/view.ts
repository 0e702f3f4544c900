import { oncePer, positionsOf, tally } from "../common/collections.js";
import { readEntityRecord, readLinks } from "../store/identity/entities.js";
import type { Store } from "../store/store.js";
import { readWork, readWorks } from "../store/works.js";
import type { DetectedText, Text } from "../text/passages.js";
import type { Prevalence } from "../text/terms.js";
import { narrowIndex, TextIndexer, type IndexedWorks } from "../text/text-index.js";
import { SUMMARY_FIELDS, TEXT_FIELDS, type WorkSummary } from "./catalogue/catalogue.js";
import { Copies } from "./copies.js";
import type { Links } from "./identity/entity.js";
import { FULL_STATEMENT_TERMS, isStatement, linksOfStatement, type Statement } from "./statements.js";
import type { StoredWork } from "./work.js";

export interface ViewedWork extends Pick<WorkSummary, "key" | "year" | "type" | "language" | "department"> {
  degree?: string;
  links: Links;
}

/** What is too bulky to hold for every work, read when a method asks. */
export interface Archive {
  text(key: number): Promise<DetectedText | undefined>;
  /** Every stored work, whether in the view or not, and then the statements. */
  texts(): AsyncIterable<DetectedText & { key: number }>;
  /** The name of a person or venue. */
  name(id: number): Promise<string | undefined>;
}

/** What a pretrained encoder makes of the works. It has learned nothing from them, so views can share it. */
export interface Embeddings {
  /** The encoder's fingerprint. */
  encoder: string;
  dimensions: number;
  /** Only its direction counts. Zeros, for a work without text. */
  ofWork: (key: number) => Int8Array;
  /** Of unit length. */
  ofText: (text: Text) => Promise<Float32Array>;
}

/**
 * All that a method may learn from. Works outside the view leave no trace in it, not even in the vocabulary.
 * A work's place in `works` is its row in `vectors` and its column in `index`.
 */
export interface CorpusView extends IndexedWorks {
  works: ViewedWork[];
  latestYear: number;
  /** For each reader, the keys of the works that they used, oldest first. */
  histories: number[][];
  archive: Archive;
  /** Absent while the encoder is off. */
  embeddings?: Embeddings;
}

/** What people have told us, beside the works. */
export interface Additions {
  statements?: Statement[];
  histories?: number[][];
}

/** The place of each work in a view, by key. */
export const rowsByKey = oncePer((view: CorpusView) => positionsOf(view.works.map(({ key }) => key)));

/** A view of the works that `admits` accepts. Duplicates count once. */
export async function viewCorpus(
  store: Store,
  admits: (work: WorkSummary) => boolean,
  { statements = [], histories = [] }: Additions = {},
): Promise<CorpusView> {
  const links = new Map((await readLinks(store)).map((each) => [each.work, each]));
  const admitted = new Map<number, ViewedWork & Pick<StoredWork, "textLanguages">>();
  for await (const page of readWorks(store, [...SUMMARY_FIELDS, "textLanguages"])) {
    for (const { key, year, type, language, degree, department, textLanguages } of page.filter(admits)) {
      const own = links.get(key);
      if (own)
        admitted.set(key, { key, year, type, language, degree, department, textLanguages, links: own });
    }
  }
  const copies = new Copies(links, (key) => admitted.has(key));
  for (const key of [...admitted.keys()]) if (copies.standingKey(key) !== key) admitted.delete(key);

  const works: ViewedWork[] = [];
  const indexer = new TextIndexer(prevalenceIn(admitted.values()));
  for await (const page of readWorks(store, TEXT_FIELDS)) {
    for (const text of page.filter(({ key }) => admitted.has(key))) {
      works.push(admitted.get(text.key)!);
      indexer.add(text, text.textLanguages);
    }
  }
  const stated = new Map<number, DetectedText>();
  for (const statement of statements) {
    const own = linksOfStatement(statement);
    works.push({ key: own.work, links: own });
    stated.set(own.work, statement.text);
    indexer.addBrief(statement.text, statement.text.textLanguages, FULL_STATEMENT_TERMS);
  }
  const archive: Archive = {
    text: async (key) => stated.get(key) ?? (await readWork(store, key, TEXT_FIELDS)),
    async *texts() {
      for await (const page of readWorks(store, TEXT_FIELDS)) yield* page;
      for (const [key, text] of stated) yield { ...text, key };
    },
    name: async (id) => (await readEntityRecord(store, id))?.name,
  };
  const standing = histories.map((keys) => [...new Set(keys.map((key) => copies.standingKey(key)))]);
  return viewOf(works, indexer.finish(), standing, archive);
}

/** The view that only these rows would have given, such as those up to a year. */
export function narrowView(view: CorpusView, rows: number[], histories = view.histories): CorpusView {
  const works = rows.map((row) => view.works[row]!);
  return { ...viewOf(works, narrowIndex(view, rows), histories, view.archive), embeddings: view.embeddings };
}

function viewOf(
  all: ViewedWork[],
  indexed: IndexedWorks,
  histories: number[][],
  archive: Archive,
): CorpusView {
  const latestYear = latestYearOf(all.filter(({ key }) => !isStatement(key)));
  const works = all.map((work) => (isStatement(work.key) ? { ...work, year: latestYear } : work));
  const keys = new Set(histories.length > 0 ? works.map(({ key }) => key) : []);
  const known = histories.map((history) => history.filter((key) => keys.has(key)));
  return { works, latestYear, ...indexed, histories: known, archive };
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

export function latestYearOf(works: { year?: number }[]): number {
  return latestOf(tally(works.map(({ year }) => year).filter((year) => year !== undefined)));
}

/** Of years with their number of works. Passes over the last hundredth, so that a mistyped 2109 makes no others old. */
export function latestOf(volumes: Map<number, number>): number {
  const ascending = [...volumes].sort(([a], [b]) => a - b);
  let rank = Math.floor((ascending.reduce((sum, [, works]) => sum + works, 0) - 1) * 0.99);
  return ascending.find(([, works]) => (rank -= works) < 0)?.[0] ?? 0;
}
