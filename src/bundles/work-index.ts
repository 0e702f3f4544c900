import type { CorpusView } from "../corpus/view.js";
import { pack, packColumns, type PackedMatrix } from "../math/packed.js";
import type { SparseMatrix } from "../math/sparse.js";
import type { Parts } from "../recommenders/contract.js";
import { Space, spaceOf, type SavedSpace } from "../recommenders/meaning/space.js";
import { packedMatrixIn, partsOfMatrices } from "../recommenders/parts.js";
import type { Prevalence } from "../text/terms.js";
import { TextIndex } from "../text/text-index.js";
import { checksumOf } from "./bundles.js";
import { filesOf, partsOf, type Files } from "./files.js";

/** A view's text index, with the key of the work in each of its columns. */
export interface WorkIndex {
  text: TextIndex;
  keys: Int32Array;
  /** Absent if it was trained without an encoder. */
  space?: Space;
}

type Saved = { keys: Int32Array; terms: string[]; prevalence: Prevalence; reach?: Float32Array };

/** The folder is named for its contents, so models trained apart on the same works share one copy. */
export async function saveIndex(view: CorpusView): Promise<{ folder: string; files: Files }> {
  const { terms, prevalence, byWork, postings, reach } = view.index;
  const parts = {
    keys: Int32Array.from(view.works, ({ key }) => key),
    terms,
    prevalence,
    ...(reach && { reach }),
    ...partsOfMatrices({ byWork, postings }),
    ...(await spaceOf(view))?.saved,
  };
  const files = filesOf("", parts);
  const folder = `index.${checksumOf([...files.values()].map(checksumOf).join()).slice(0, 16)}`;
  return { folder, files: new Map([...files].map(([path, bytes]) => [folder + path, bytes])) };
}

export function loadIndex(folder: string, files: Files): WorkIndex {
  const saved = partsOf(folder, files) as Saved | (Saved & SavedSpace);
  const { keys, terms, prevalence, reach } = saved;
  const text = new TextIndex(terms, prevalence, ...matricesIn(saved), reach);
  return { keys, text, space: "encoder" in saved ? new Space(saved) : undefined };
}

function matricesIn(parts: Parts): [byWork: PackedMatrix, postings: PackedMatrix] {
  // Bundles of format 1 hold only the postings, unpacked.
  if ("indices" in parts) return [packColumns(parts as SparseMatrix), pack(parts as SparseMatrix)];
  return [packedMatrixIn(parts, "byWork"), packedMatrixIn(parts, "postings")];
}
