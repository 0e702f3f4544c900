import type { Result } from "../types.js";
import { closenessOf } from "./evidence.js";

/** A blend's probabilities fall steeply, so a row with a tenth of the best's is still often right. */
const LEAST_SHARE_OF_BEST = 1 / 10;
const LEAST_SHARE_OF_CLOSEST = 1 / 3;
/** A near copy of the query must not make every other work look distant. */
const VERY_CLOSE = 0.3;

/**
 * Pages and widgets end a list where it stops being useful. A program gets the whole ranking, but a person
 * takes every row for advice, so a row needs a score or a similar work within reach of the best.
 */
export function worthShowing(results: Result[]): Result[] {
  const bestScore = results[0]?.score ?? 0;
  const closest = Math.min(VERY_CLOSE, Math.max(...results.map(closenessOf)));
  return results.filter(
    (result) =>
      result.score >= LEAST_SHARE_OF_BEST * bestScore ||
      closenessOf(result) > LEAST_SHARE_OF_CLOSEST * closest,
  );
}
