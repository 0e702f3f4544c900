// See models/related.md.
import type { Members } from "../blend/members.js";
import { byMeaning, closestWorks, votersByMeaning } from "../meaning/signals.js";
import {
  bylinesOf,
  toCited,
  toCiting,
  toWritten,
  withoutAuthors,
  withoutCitations,
} from "../reading/relations.js";
import { evenly, latelyCited, newness, toLinked, walk } from "../reading/walks.js";
import { votersOf } from "../signals/neighbours.js";
import type { Spread } from "../signals/spread.js";
import { text } from "./text.js";

const closest = votersOf({ voters: 30, sharpness: 4 });
const itself: Spread["seed"] = ({ given }) => evenly(given.itself === undefined ? [] : [given.itself]);
const references: Spread["seed"] = ({ given }) => evenly(given.references);
const authors: Spread["seed"] = ({ given }) => evenly(given.authors);

export const MEMBERS: Members = {
  text: { method: text, reads: "text", weight: 3 },
  "cited-by-similar": {
    method: walk(votersOf({ voters: 100, sharpness: 4 }), (view) => [toCited(view, 2)]),
    reads: "text",
    weight: 0.5,
  },
  "cited-with-similar": {
    method: walk(closest, (view) => [toCiting(view), toCited(view, 1.5)], { beam: 200 }),
    reads: "text",
    weight: 0.2,
  },
  "by-authors-of-similar": {
    method: walk(closest, (view) => [bylinesOf(view), toWritten(view, 3)]),
    reads: "text",
    weight: 0,
  },
  meaning: { method: closestWorks, reads: "meaning", weight: 2 },
  "cited-by-meaning": {
    method: byMeaning(walk(votersByMeaning({ voters: 100, sharpness: 6 }), (view) => [toCited(view, 2)])),
    reads: "meaning",
    weight: 0.2,
  },
  "same-authors": {
    method: walk(authors, (view) => [toWritten(view, 10)], { obstacle: withoutAuthors }),
    reads: "authors",
    weight: 0.2,
  },
  // No case can teach its weight: what a held-out work is known to cite is not among its right answers.
  linked: { method: walk(itself, (view) => [toLinked(view)]), reads: "references", weight: 0.5 },
  "same-references": {
    method: walk(references, (view) => [toCiting(view)]),
    reads: "references",
    weight: 0.3,
  },
  "cited-with-references": {
    method: walk(references, (view) => [toCiting(view), toCited(view, 1.5)], { beam: 200 }),
    reads: "references",
    weight: 0.2,
  },
  "lately-cited": { method: latelyCited, weight: 0 },
  newness: { method: { ...newness, obstacle: withoutCitations }, weight: 0 },
};
