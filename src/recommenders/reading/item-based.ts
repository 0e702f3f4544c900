// Item-based collaborative filtering, over reference lists and readers' histories alike.
import { perRowSum, transpose } from "../../math/sparse.js";
import { listsOf, withoutLists } from "./relations.js";
import { fromHistory, walk } from "./walks.js";

/** The sum of a work's cosines with the works of the history, each taken as the set of lists that hold it. */
export const itemBased = walk(
  fromHistory(Infinity),
  (view) => {
    const unit = perRowSum(transpose(listsOf(view)), 0.5);
    return [unit, transpose(unit)];
  },
  { obstacle: withoutLists },
);
