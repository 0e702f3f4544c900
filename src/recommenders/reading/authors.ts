// See models/reading.md.
import { oncePer } from "../../common/collections.js";
import { authorsOf } from "../../corpus/links.js";
import { rowsByKey, type CorpusView } from "../../corpus/view.js";
import { columnSums, dotRows, transpose, type SparseMatrix } from "../../math/sparse.js";
import { AUTHOR_METHODS } from "../acttm/methods.js";
import { blend } from "../blend/blend.js";
import type { Members } from "../blend/members.js";
import type { Method, Task } from "../contract.js";
import { neighboursByMeaning } from "../meaning/signals.js";
import { membershipOf } from "../membership.js";
import { neighbours } from "../signals/neighbours.js";
import { prior } from "../signals/prior.js";
import { size } from "../signals/size.js";
import { spread } from "../signals/spread.js";
import { readerCases } from "./histories.js";
import { toReadTogether } from "./read-together.js";
import {
  listsOf,
  toCited,
  toCiting,
  withoutAuthors,
  withoutCitations,
  withoutLists,
  withoutReaders,
} from "./relations.js";
import { fromHistory } from "./walks.js";

/** A reader, and the authors of what they read next. */
const cases: Task["cases"] = (fold) => {
  const wrote = (key: number): number[] => fold.past.works[rowsByKey(fold.past).get(key)!]!.links.authors;
  return readerCases(fold).map(({ history, right }) => ({
    history,
    right: [...new Set(right.flatMap(wrote))],
  }));
};

const authorship = oncePer((view: CorpusView) =>
  membershipOf(view, authorsOf, { halfLifeYears: 5, leastWeight: 0.2 }),
);

/** A walk from the history to works, and from those to their authors. */
function toAuthors(steps: (view: CorpusView) => SparseMatrix[], obstacle?: Method["obstacle"]): Method {
  return spread({
    seed: fromHistory(30),
    beam: 300,
    obstacle,
    route(view) {
      const { candidates, members, works } = authorship(view);
      return { candidates, works, steps: [...steps(view), transpose(members)] };
    },
  });
}

const text = neighbours(authorship, { voters: 100, sharpness: 2 });

const popularity = prior((view) => {
  const { candidates, members, works } = authorship(view);
  return { candidates, works, scores: dotRows(members, columnSums(listsOf(view))) };
}, withoutLists);

const MEMBERS: Members = {
  text: { method: text, reads: "history", weight: 1.5, lean: 0.7 },
  meaning: {
    method: neighboursByMeaning(authorship, { voters: 100, sharpness: 4 }),
    reads: "meaning",
    weight: 0.5,
  },
  "already-read": { method: toAuthors(() => []), reads: "history", weight: 0.2, lean: 0.7 },
  "cited-with": {
    method: toAuthors((view) => [toCiting(view), toCited(view, 1)], withoutCitations),
    reads: "history",
    weight: 0.7,
  },
  "read-with": {
    method: toAuthors((view) => [toReadTogether(view)], withoutReaders),
    reads: "history",
    weight: 0.7,
  },
  popularity: { method: popularity, weight: 0.1, lean: 1 },
  output: { method: size(authorship), weight: 0.1, lean: 0.5 },
};

export const authors: Task = {
  methods: { blend: blend(MEMBERS, cases), text, popularity, ...AUTHOR_METHODS },
  cases,
  vouchesFor: authorsOf,
  obstacle: withoutAuthors,
};
