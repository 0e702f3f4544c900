// See models/reading.md.
import { perRowSum } from "../../math/sparse.js";
import { PAPER_METHODS } from "../acttm/methods.js";
import { blend } from "../blend/blend.js";
import type { Members } from "../blend/members.js";
import type { Task } from "../contract.js";
import { closestWorks } from "../meaning/signals.js";
import { related } from "../related/task.js";
import { text } from "../related/text.js";
import { votersOf } from "../signals/neighbours.js";
import { readerCases } from "./histories.js";
import { itemBased } from "./item-based.js";
import { toReadTogether } from "./read-together.js";
import {
  bylinesOf,
  citationsOf,
  toCited,
  toCiting,
  toWritten,
  withoutAuthors,
  withoutCitations,
  withoutReaders,
} from "./relations.js";
import { fromHistory, latelyCited, newness, popularity, walk } from "./walks.js";

const lately = fromHistory(30);

const MEMBERS: Members = {
  text: { method: text, reads: "history", weight: 2.5, lean: 0.6 },
  meaning: { method: closestWorks, reads: "meaning", weight: 1 },
  "cited-with": {
    method: walk(lately, (view) => [toCiting(view), toCited(view, 1)], { beam: 500 }),
    reads: "history",
    weight: 0.7,
  },
  "read-with": {
    method: walk(fromHistory(100), (view) => [toReadTogether(view)], { obstacle: withoutReaders }),
    reads: "history",
    weight: 0.7,
  },
  citing: { method: walk(lately, (view) => [toCiting(view)]), reads: "history", weight: 0.3 },
  cited: { method: walk(lately, (view) => [toCited(view, 10)]), reads: "history", weight: 0.3, lean: 0.5 },
  "cited-by-similar": {
    method: walk(votersOf({ voters: 100, sharpness: 2 }), (view) => [toCited(view, 1.5)]),
    reads: "history",
    weight: 0.2,
  },
  "same-authors": {
    method: walk(lately, (view) => [bylinesOf(view), toWritten(view, 2)], { obstacle: withoutAuthors }),
    reads: "history",
    weight: 0.3,
  },
  "cited-by-same-authors": {
    method: walk(
      fromHistory(10),
      (view) => [bylinesOf(view), perRowSum(toWritten(view, 1), 0.5), citationsOf(view)],
      {
        beam: 100,
        obstacle: (view) => withoutCitations(view) ?? withoutAuthors(view),
      },
    ),
    reads: "history",
    weight: 0,
  },
  popularity: { method: popularity, weight: 0.1, lean: 1.5 },
  "lately-cited": { method: latelyCited, weight: 0 },
  newness: { method: newness, weight: 0.1, lean: -0.5 },
};

export const papers: Task = {
  methods: {
    blend: blend(MEMBERS, readerCases),
    text,
    popularity,
    "item-based": itemBased,
    ...PAPER_METHODS,
  },
  cases: readerCases,
  obstacle: (view) => related.obstacle(view),
};
