// The relations between works, as matrices with a column for each work of a view.
import { oncePer } from "../../collections.js";
import { rowsByKey, type CorpusView } from "../../corpus/view.js";
import { incidenceOf, type SparseMatrix } from "../../math/sparse.js";

const matrixOf = (lists: number[][], view: CorpusView): SparseMatrix =>
  incidenceOf(
    lists.map((keys) => keys.flatMap((key) => rowsByKey(view).get(key) ?? [])),
    view.works.length,
  );

/** A row for each work, naming those that it cites. */
export const citationsOf = oncePer((view: CorpusView) =>
  matrixOf(
    view.works.map(({ links }) => links.cites),
    view,
  ),
);

/** A row for each reader, naming the works that they used. */
export const usesOf = oncePer((view: CorpusView) => matrixOf(view.histories, view));

/** A row for each list of works that belong together: each reference list, then each reader's history. */
export const listsOf = oncePer((view: CorpusView) =>
  matrixOf([...view.works.map(({ links }) => links.cites), ...view.histories], view),
);

export function withoutCitations(view: CorpusView): string | undefined {
  return citationsOf(view).indices.length > 0 ? undefined : "no work cites another";
}

export function withoutReaders(view: CorpusView): string | undefined {
  return usesOf(view).indices.length > 0 ? undefined : "there are no reader events";
}

export function withoutLists(view: CorpusView): string | undefined {
  return withoutCitations(view) && withoutReaders(view) && "there are neither citations nor reader events";
}
