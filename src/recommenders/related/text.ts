// The cosine of TF-IDF vectors. The view's text index is the whole model. See models/related.md.
import type { Method } from "../contract.js";

export const text: Method = {
  train: ({ works }) => ({
    candidates: Int32Array.from(works, ({ key }) => key),
    works: works.length,
    parts: {},
  }),

  load: () => Promise.resolve({ score: ({ similarities }) => Promise.resolve(similarities) }),
};
