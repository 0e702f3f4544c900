import type { CorpusView } from "../../corpus/view.js";
import { sparseOf, sumFewRows, type Scores } from "../../math/scores.js";
import type { SparseMatrix, SparseVector } from "../../math/sparse.js";
import { topEntries } from "../../math/top-k.js";
import type { Method, Parts, Trained } from "../contract.js";
import { matrixIn, partsOfMatrices } from "../parts.js";
import type { Question } from "../question.js";

export interface Spread {
  /** Where the walk starts, and with what weights. */
  seed: (question: Question) => SparseVector | undefined;
  /** A matrix for each step; the columns of the last are the candidates. */
  route: (view: CorpusView) => Pick<Trained, "candidates" | "works"> & { steps: SparseMatrix[] };
  /** How many of the strongest go on after each step. By default, all. */
  beam?: number;
  obstacle?: Method["obstacle"];
}

/** Weight spreads from the query along a few relations, such as from works to their authors to what those cite. */
export function spread({ seed, route, beam, obstacle }: Spread): Method<Parts & { steps: number }> {
  return {
    obstacle,
    train(view) {
      const { steps, ...learned } = route(view);
      const matrices = partsOfMatrices(Object.fromEntries(steps.entries()));
      return { ...learned, parts: { ...matrices, steps: steps.length } };
    },

    load(parts) {
      const [first, ...others] = Array.from({ length: parts.steps }, (_, step) => matrixIn(parts, `${step}`));
      const onward = (reached: Scores): SparseVector =>
        beam ? topEntries(reached, beam) : sparseOf(reached);
      return {
        score(question) {
          const start = seed(question);
          if (!start?.indices.length) return undefined;
          return others.reduce(
            (reached, step) => sumFewRows(onward(reached), step),
            sumFewRows(start, first!),
          );
        },
      };
    },
  };
}
