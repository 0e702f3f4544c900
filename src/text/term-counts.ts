import { rowOf, SparseBuilder, type SparseMatrix } from "../math/sparse.js";
import type { IndexedWorks } from "./text-index.js";

/** A term of one work says nothing about topics. */
const LEAST_SPREAD = 2;
const MOST_TERMS = 30_000;
/** Bounds what one very repetitive text can weigh. */
const MOST_REPEATS = 20;

/**
 * How often these works use each of the commoner terms, for topic models. TF-IDF is undone on the assumption that
 * a work's least repeated term occurs once. Terms keep their numbers.
 */
export function termCounts({ index, vectors }: IndexedWorks, rows: Iterable<number>): SparseMatrix {
  let width = Math.min(MOST_TERMS, vectors.width);
  while (width > 0 && index.spread(width - 1) < LEAST_SPREAD) width--;
  const counts = new SparseBuilder();
  for (const row of rows) {
    const { indices, values } = rowOf(vectors, row);
    const damped = values.map((value, at) => value / index.rarity(indices[at]!));
    const once = damped.reduce((least, value) => Math.min(least, value), Infinity);
    indices.forEach((term, at) => {
      if (term < width)
        counts.add(term, Math.min(MOST_REPEATS, Math.round(Math.exp(damped[at]! / once - 1))));
    });
    counts.endRow();
  }
  return counts.finish(width);
}
