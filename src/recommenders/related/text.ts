// The cosine of TF-IDF vectors. The view's text index is the whole model. See models/related.md.
import type { Method } from "../contract.js";
import { allWorks } from "../membership.js";

export const text: Method = {
  train: (view) => ({ ...allWorks(view), parts: {} }),
  load: () => ({ score: (question) => (question.hasTerms ? question.similarities : undefined) }),
};
