import type { Answer, Result } from "../../answers/types.js";

/**
 * Sending an author away from the right journal costs more than saying nothing. A score alone favours large
 * journals, so the other must also have published something markedly closer.
 */
const CLEAR_MARGIN = { score: 10, closestArticle: 1.5 };
/** With fewer articles than this, a journal's record does not show its scope. */
const FEWEST_ARTICLES = 15;

export type Verdict = "best" | "noClearMargin" | "move" | "tooLittleKnown";

/** How the current journal stands against its sisters. There is no verdict on a doubtful answer. */
export function verdictOf(current: Answer, sisters: Answer): Verdict | undefined {
  const [own] = current.results;
  const [rival] = sisters.results;
  if (own && own.score >= (rival?.score ?? 0)) return current.confidence === "high" ? "best" : undefined;
  if (!rival || sisters.confidence === "low") return undefined;
  if (!own || (own.works ?? 0) < FEWEST_ARTICLES) return "tooLittleKnown";
  const isClear =
    rival.score >= CLEAR_MARGIN.score * own.score &&
    closeness(rival) >= CLEAR_MARGIN.closestArticle * closeness(own);
  return isClear ? "move" : "noClearMargin";
}

function closeness({ evidence }: Result): number {
  return evidence[0]?.score ?? 0;
}
