import type { CorpusView } from "../corpus/view.js";
import type { SparseMatrix } from "../math/sparse.js";
import type { Prevalence } from "../text/terms.js";
import { TextIndex } from "../text/text-index.js";
import { checksumOf } from "./bundles.js";
import { filesOf, partsOf, type Files } from "./parts.js";

/** A view's text index, with the key of the work in each of its columns. */
export interface WorkIndex {
  text: TextIndex;
  keys: Int32Array;
}

type Saved = Pick<SparseMatrix, keyof SparseMatrix> & {
  keys: Int32Array;
  terms: string[];
  prevalence: Prevalence;
  reach?: Float32Array;
};

/** The folder is named for its contents, so models trained apart on the same works share one copy. */
export function saveIndex({ index, works }: CorpusView): { folder: string; files: Files } {
  const keys = Int32Array.from(works, ({ key }) => key);
  const saved: Saved = { ...index.postings, keys, terms: index.terms, prevalence: index.prevalence };
  if (index.reach) saved.reach = index.reach;
  const contents = [...filesOf("", saved).values()].map(checksumOf).join();
  const folder = `index.${checksumOf(contents).slice(0, 16)}`;
  return { folder, files: filesOf(folder, saved) };
}

export function loadIndex(folder: string, files: Files): WorkIndex {
  const { keys, terms, prevalence, reach, ...postings } = partsOf(folder, files) as Saved;
  return { keys, text: new TextIndex(terms, prevalence, postings, reach) };
}
