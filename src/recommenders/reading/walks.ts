// What the blends of related works, papers and authors are made of.
import type { CorpusView } from "../../corpus/view.js";
import { columnSums, sumOf, transpose, type SparseMatrix, type SparseVector } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { allWorks } from "../membership.js";
import { byRecency } from "../question.js";
import { prior } from "../signals/prior.js";
import { spread, type Spread } from "../signals/spread.js";
import { agesIn, citationsOf, listsOf, toCited, withoutCitations, withoutLists } from "./relations.js";

/** A walk that ends at works. */
export function walk(
  seed: Spread["seed"],
  steps: (view: CorpusView) => SparseMatrix[],
  { beam, obstacle = withoutCitations }: Pick<Spread, "beam" | "obstacle"> = {},
): Method {
  return spread({ seed, beam, obstacle, route: (view) => ({ ...allWorks(view), steps: steps(view) }) });
}

export function evenly(positions: number[] = []): SparseVector {
  return byRecency(positions, Infinity);
}

export function fromHistory(halfLifeWorks: number): Spread["seed"] {
  return ({ given }) => byRecency(given.history ?? [], halfLifeWorks);
}

/** How often each work has been cited or used. */
export const popularity = prior(
  (view) => ({ ...allWorks(view), scores: columnSums(listsOf(view)) }),
  withoutLists,
);

export const latelyCited = prior(
  (view) => ({ ...allWorks(view), scores: columnSums(toCited(view, 1)) }),
  withoutCitations,
);

export const newness = prior((view) => ({
  ...allWorks(view),
  scores: Float32Array.from(view.works.keys(), agesIn(view, 2)),
}));

/** From a work to those that it cites or is cited by. */
export function toLinked(view: CorpusView): SparseMatrix {
  return sumOf(citationsOf(view), transpose(citationsOf(view)));
}
