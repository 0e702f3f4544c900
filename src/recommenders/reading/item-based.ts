// Item-based collaborative filtering, over reference lists and readers' histories alike.
import { perRowSum, transpose } from "../../math/sparse.js";
import { allWorks } from "../membership.js";
import { byRecency } from "../question.js";
import { spread } from "../signals/spread.js";
import { listsOf, withoutLists } from "./relations.js";

/** The sum of a work's cosines with the works of the history, each taken as the set of lists that hold it. */
export const itemBased = spread({
  obstacle: withoutLists,
  seed: ({ given }) => byRecency(given.history ?? [], Infinity),
  route(view) {
    const unit = perRowSum(transpose(listsOf(view)), 0.5);
    return { ...allWorks(view), steps: [unit, transpose(unit)] };
  },
});
