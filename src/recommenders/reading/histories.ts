import { append, oncePer } from "../../common/collections.js";
import type { Fold } from "../../corpus/folds.js";
import { rowsByKey, type CorpusView, type ViewedWork } from "../../corpus/view.js";
import type { Case } from "../contract.js";

const LONGEST_HISTORY = 500;
/** The authors of a large collaboration did not each choose what it cites. */
export const MOST_AUTHORS = 20;

/** Where readers are not known, an author stands in for one: they have read what they cited and wrote. */
const authorHistories = oncePer((view: CorpusView) => historiesIn(view.works, view));

/** What each reader, or else each author, had used by the time of the fold, and what they used next. */
export function readerCases({ past, later, laterUses }: Fold): Case[] {
  const next = historiesIn(later, past);
  const pairs = [
    ...past.histories.map((history, at) => [history, laterUses[at]!] as const),
    ...[...next].map(([author, uses]) => [authorHistories(past).get(author) ?? [], uses] as const),
  ];
  return pairs.flatMap(([familiar, uses]) => {
    const known = new Set(familiar);
    const right = uses.filter((key) => !known.has(key) && rowsByKey(past).has(key));
    return known.size > 0 && right.length > 0
      ? { history: familiar.slice(-LONGEST_HISTORY), familiar, right }
      : [];
  });
}

function historiesIn(works: ViewedWork[], view: CorpusView): Map<number, number[]> {
  const histories = new Map<number, number[]>();
  for (const { key, links } of works.toSorted((a, b) => (a.year ?? 0) - (b.year ?? 0))) {
    if (links.authors.length > MOST_AUTHORS) continue;
    const used = [...links.cites, key].filter((each) => rowsByKey(view).has(each));
    for (const author of links.authors) for (const each of used) append(histories, author, each);
  }
  for (const [author, keys] of histories) if (keys.length > 1) histories.set(author, [...new Set(keys)]);
  return histories;
}
