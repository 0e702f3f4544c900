// Nearest centroid, after Madeira et al. 2021. See models/supervisors.md.
import definition from "../../../models/supervisors.json" with { type: "json" };
import type { Links } from "../../corpus/identity/entity.js";
import { dotRows, type SparseMatrix } from "../../math/sparse.js";
import type { Method } from "../contract.js";
import { centroidsOf, membershipOf } from "../membership.js";

export const advisorsOf = ({ advisors }: Links): number[] => advisors;

// The cosine with a centroid is a weighted sum of the cosines with its theses. Saving those weights rather
// than the centroids keeps the model small, and lets a withdrawn thesis stop counting without retraining.
export const centroid: Method<Pick<SparseMatrix, keyof SparseMatrix>> = {
  train(view) {
    const { candidates, members, works } = membershipOf(
      view,
      advisorsOf,
      definition.methods.centroid.recency,
    );
    return { candidates, works, parts: centroidsOf(members, view.vectors).shares };
  },

  load: (shares) =>
    Promise.resolve({ score: ({ similarities }) => Promise.resolve(dotRows(shares, similarities)) }),
};
