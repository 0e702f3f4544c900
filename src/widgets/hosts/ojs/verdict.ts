import { closenessOf } from "../../../answers/display/evidence.js";
import type { Answer, Result } from "../../../answers/types.js";

/**
 * Sending an author away from the right journal costs more than saying nothing. The bands of fit alone do that
 * too often, so the other journal must also score far higher and have published something markedly closer.
 */
const CLEAR_MARGIN = { score: 20, closestArticle: 1.5 };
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
  const bandsAgree = !best.fit || (best.fit === "strong" && own.fit === "weak");
  return isClear && bandsAgree ? "move" : "noClearMargin";
}
