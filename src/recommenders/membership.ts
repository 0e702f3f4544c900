import { numberIn, oncePer } from "../common/collections.js";
import type { Named } from "../corpus/links.js";
import { countReal, isStatement } from "../corpus/statements.js";
import type { CorpusView } from "../corpus/view.js";
import {
  heightOf,
  lengthOf,
  multiply,
  rowOf,
  SparseBuilder,
  transpose,
  type SparseMatrix,
} from "../math/sparse.js";

/** Which works belong to which venue or person. */
export interface Membership {
  /** The ids of the venues or people. */
  candidates: Int32Array;
  /** A row for each of them and a column for each work of the view, holding the work's weight. */
  members: SparseMatrix;
  /** How many works belong to any. Statements are not counted. */
  works: number;
}

export type MembershipOf = (view: CorpusView) => Membership;

export interface Recency {
  halfLifeYears: number;
  /** The least that an old work counts, so that a venue or person with only old works keeps a profile. */
  leastWeight: number;
}

export const TIMELESS: Recency = { halfLifeYears: 1, leastWeight: 1 };

/** Recent works weigh more. Age counts from the view's latest year; an undated work counts half. */
export function weightByAge(year: number | undefined, { latestYear }: CorpusView, recency: Recency): number {
  const age = year === undefined ? recency.halfLifeYears : Math.max(0, latestYear - year);
  return Math.max(recency.leastWeight, 0.5 ** (age / recency.halfLifeYears));
}

export function membershipOf(view: CorpusView, vouchesFor: Named, recency: Recency): Membership {
  const columns = new Map<number, number>();
  const byWork = new SparseBuilder();
  let works = 0;
  for (const { key, year, links } of view.works) {
    const ids = new Set(vouchesFor(links));
    for (const id of ids) byWork.add(numberIn(columns, id), weightByAge(year, view, recency));
    byWork.endRow();
    if (ids.size > 0 && !isStatement(key)) works++;
  }
  return {
    candidates: Int32Array.from(columns.keys()),
    members: transpose(byWork.finish(columns.size)),
    works,
  };
}

/**
 * The unit-length centroid of each candidate's works, and the share that each work has in it,
 * so that `centroids = shares × vectors`.
 */
export function centroidsOf(
  members: SparseMatrix,
  vectors: SparseMatrix,
): { centroids: SparseMatrix; shares: SparseMatrix } {
  const centroids = multiply(members, vectors);
  const shares = { ...members, values: members.values.slice() };
  for (let row = 0; row < heightOf(members); row++) {
    const length = lengthOf(rowOf(centroids, row).values) || 1;
    for (const { values } of [rowOf(centroids, row), rowOf(shares, row)]) {
      for (let at = 0; at < values.length; at++) values[at]! /= length;
    }
  }
  return { centroids, shares };
}

/** The candidates of a method that suggests works. */
export const allWorks = oncePer(({ works }: CorpusView) => {
  const candidates = Int32Array.from(works, ({ key }) => key);
  return { candidates, works: countReal(candidates) };
});
