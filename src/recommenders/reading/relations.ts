// The relations between works, as matrices with a column for each work of a view.
import { oncePer } from "../../common/collections.js";
import { rowsByKey, type CorpusView } from "../../corpus/view.js";
import { incidenceOf, perRowSum, rescaled, transpose, type SparseMatrix } from "../../math/sparse.js";
import { weightByAge } from "../membership.js";

const LEAST_WEIGHT = 0.02;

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

/** A row for each work, naming its authors by id. Its weight is shared out among them. */
export const bylinesOf = oncePer(({ works }: CorpusView) => {
  const highestId = works.reduce((id, { links }) => links.authors.reduce((a, b) => Math.max(a, b), id), 0);
  return perRowSum(
    incidenceOf(
      works.map(({ links }) => links.authors),
      highestId + 1,
    ),
  );
});

/** How much each work counts, by its row. */
export function agesIn(view: CorpusView, halfLifeYears: number): (row: number) => number {
  return (row) => weightByAge(view.works[row]!.year, view, { halfLifeYears, leastWeight: LEAST_WEIGHT });
}

/** From a work to what it cites. A recent list counts more, and each item of a long one less. */
export function toCited(view: CorpusView, halfLifeYears: number): SparseMatrix {
  return rescaled(perRowSum(citationsOf(view), 0.5), agesIn(view, halfLifeYears));
}

/** From a work to those that cite it. One that everybody cites says little about any of them. */
export const toCiting = oncePer((view: CorpusView) => perRowSum(transpose(citationsOf(view)), 0.5));

/** From a person, by id, to what they wrote. */
export function toWritten(view: CorpusView, halfLifeYears: number): SparseMatrix {
  const { indices, ...written } = transpose(bylinesOf(view));
  const values = Float32Array.from(indices, agesIn(view, halfLifeYears));
  return { ...written, indices, values };
}

export function withoutCitations(view: CorpusView): string | undefined {
  return citationsOf(view).indices.length > 0 ? undefined : "no work cites another";
}

export function withoutAuthors(view: CorpusView): string | undefined {
  return bylinesOf(view).indices.length > 0 ? undefined : "no work names its authors";
}

export function withoutReaders(view: CorpusView): string | undefined {
  return usesOf(view).indices.length > 0 ? undefined : "there are no reader events";
}

export function withoutLists(view: CorpusView): string | undefined {
  return withoutCitations(view) && withoutReaders(view) && "there are neither citations nor reader events";
}
