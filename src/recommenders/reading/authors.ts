import { rowsByKey } from "../../corpus/view.js";
import { AUTHOR_METHODS } from "../acttm/methods.js";
import { blend } from "../blend/blend.js";
import type { Task } from "../contract.js";
import { authorsOf, membershipOf } from "../membership.js";
import { neighbours } from "../signals/neighbours.js";
import { readerCases } from "./histories.js";

/** A reader, and the authors of what they read next. */
const cases: Task["cases"] = (fold) => {
  const wrote = (key: number): number[] => fold.past.works[rowsByKey(fold.past).get(key)!]!.links.authors;
  return readerCases(fold).map(({ history, right }) => ({
    history,
    right: [...new Set(right.flatMap(wrote))],
  }));
};

const text = neighbours((view) => membershipOf(view, authorsOf, { halfLifeYears: 5, leastWeight: 0.2 }), {
  voters: 100,
  sharpness: 1,
});

export const authors: Task = {
  methods: {
    blend: blend({ text: { method: text, reads: "history", weight: 1 } }, cases),
    text,
    ...AUTHOR_METHODS,
  },
  cases,
  vouchesFor: authorsOf,
  obstacle: (view) =>
    view.works.some(({ links }) => links.authors.length > 0) ? undefined : "no work names its authors",
};
