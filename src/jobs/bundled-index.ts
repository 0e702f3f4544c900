import type { CorpusView } from "../corpus/view.js";
import type { SparseMatrix } from "../math/sparse.js";
import { Space, spaceOf, type SavedSpace } from "../recommenders/meaning/space.js";
import type { Prevalence } from "../text/terms.js";
import { TextIndex } from "../text/text-index.js";
import { checksumOf } from "./bundles.js";
import { filesOf, partsOf, type Files } from "./parts.js";

/** A view's text index, with the key of the work in each of its columns. */
export interface WorkIndex {
  text: TextIndex;
  keys: Int32Array;
  /** Absent if it was trained without an encoder. */
  space?: Space;
}

type Saved = Pick<SparseMatrix, keyof SparseMatrix> & {
  keys: Int32Array;
  terms: string[];
  prevalence: Prevalence;
  reach?: Float32Array;
};

/** The folder is named for its contents, so models trained apart on the same works share one copy. */
export async function saveIndex(view: CorpusView): Promise<{ folder: string; files: Files }> {
  const { terms, prevalence, postings, reach } = view.index;
  const keys = Int32Array.from(view.works, ({ key }) => key);
  const saved: Saved = { ...postings, keys, terms, prevalence, ...(reach && { reach }) };
  const parts = { ...saved, ...(await spaceOf(view))?.saved };
  const contents = [...filesOf("", parts).values()].map(checksumOf).join();
  const folder = `index.${checksumOf(contents).slice(0, 16)}`;
  return { folder, files: filesOf(folder, parts) };
}

export function loadIndex(folder: string, files: Files): WorkIndex {
  const saved = partsOf(folder, files) as Saved | (Saved & SavedSpace);
  const { keys, terms, prevalence, reach, starts, indices, values, width } = saved;
  const text = new TextIndex(terms, prevalence, { starts, indices, values, width }, reach);
  return { keys, text, space: "encoder" in saved ? new Space(saved) : undefined };
}
