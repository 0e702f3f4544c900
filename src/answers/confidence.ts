import type { Question } from "../recommenders/question.js";
import { doubtful } from "./reasons.js";
import type { Answer, Result } from "./types.js";

/** Below any of these, an answer that rests on text has low confidence. */
const ENOUGH = { terms: 4, knownShare: 0.5, similarity: 0.1 };

/** `closest` is the highest cosine of a work behind the results. */
export function judged(results: Result[], question: Question, closest: number): Answer {
  const { text, authors = [], references = [], history = [] } = question.given;
  const hasLinks = authors.length + references.length + history.length > 0;
  if (results.length === 0 || (text && !hasLinks && closest === 0)) {
    if (text) return doubtful(question.hasTerms ? "nothing-alike" : "unknown-words");
    return doubtful("nothing-further");
  }
  if (!text) return hasLinks ? { results, confidence: "high" } : doubtful("unknown-author", results);
  if (question.reading.knownShare < ENOUGH.knownShare) return doubtful("mostly-unknown-words", results);
  if (question.vector.indices.length < ENOUGH.terms) return doubtful("few-words", results);
  return closest < ENOUGH.similarity ? doubtful("nothing-close", results) : { results, confidence: "high" };
}
