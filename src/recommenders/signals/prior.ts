import type { CorpusView } from "../../corpus/view.js";
import type { Method, Trained } from "../contract.js";

/** The same scores whatever the query. */
export function prior(
  measure: (view: CorpusView) => Pick<Trained, "candidates" | "works"> & { scores: Float32Array },
  obstacle?: Method["obstacle"],
): Method<{ scores: Float32Array }> {
  return {
    obstacle,
    train(view) {
      const { scores, ...learned } = measure(view);
      return { ...learned, parts: { scores } };
    },
    load: ({ scores }) => ({ score: () => scores }),
  };
}
