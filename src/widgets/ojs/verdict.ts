import { closenessOf } from "../../answers/evidence.js";
import type { Answer, Result } from "../../answers/types.js";

/**
 * Sending an author away from the right journal costs more than saying nothing. A score alone favours large
 * journals, so the other must also have published something markedly closer.
 */
const CLEAR_MARGIN = { score: 10, closestArticle: 1.5 };
/** With fewer articles than this, a journal's record does not show its scope. */
const FEWEST_ARTICLES = 15;

export type Verdict = "best" | "noClearMargin" | "move" | "tooLittleKnown";

/** How the current journal stands in a ranking of the site's journals. There is no verdict on a doubtful one. */
export function verdictOf({ results: [best], confidence }: Answer, own?: Result): Verdict | undefined {
  if (!best || confidence === "low") return undefined;
  if (own && own.score >= best.score) return "best";
  if (!own || (own.works ?? 0) < FEWEST_ARTICLES) return "tooLittleKnown";
  const isClear =
    best.score >= CLEAR_MARGIN.score * own.score &&
    closenessOf(best) >= CLEAR_MARGIN.closestArticle * closenessOf(own);
  return isClear ? "move" : "noClearMargin";
}
