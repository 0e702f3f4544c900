import type { Question } from "../recommenders/question.js";
import { passagesOf } from "../text/passages.js";
import { runsOf, wordsOf } from "../text/words.js";
import { doubtful } from "./reasons.js";
import type { Answer, Filters, Result } from "./types.js";

/** Below any of these, an answer that rests on text has low confidence. */
const ENOUGH = { terms: 4, words: 4, knownShare: 0.5, similarity: 0.1 };

/** `grounds` are the columns of the works behind the results. */
export function judged(results: Result[], question: Question, grounds: number[], filters?: Filters): Answer {
  const { text, authors = [], references = [], history = [] } = question.given;
  const hasLinks = authors.length + references.length + history.length > 0;
  if (!text) {
    if (results.length === 0) return doubtful("nothing-further");
    return hasLinks ? { results, confidence: "high" } : doubtful("unknown-author", results);
  }
  const closest = (cosines?: Float32Array): number =>
    Math.max(0, ...grounds.map((column) => cosines?.[column] ?? 0));
  const [inWords, inMeaning] = [closest(question.similarities), closest(question.meaning?.cosines)];
  const { faintly = Infinity, clearly = Infinity } = question.meaning?.close ?? {};
  const filteredOut = (least: number): boolean =>
    setsConditions(filters) && question.similarities.some((cosine) => cosine > least);
  if (results.length === 0 || (!hasLinks && inWords === 0 && inMeaning < faintly)) {
    if (filteredOut(0)) return doubtful("none-eligible-alike");
    return doubtful(question.hasTerms ? "nothing-alike" : "unknown-words");
  }

  if (inMeaning >= clearly) {
    const words = passagesOf(text)
      .flatMap((passage) => runsOf(passage.text))
      .flatMap(wordsOf);
    return words.length < ENOUGH.words ? doubtful("few-words", results) : { results, confidence: "high" };
  }
  if (question.reading.knownShare < ENOUGH.knownShare) return doubtful("mostly-unknown-words", results);
  if (question.vector.indices.length < ENOUGH.terms) return doubtful("few-words", results);
  if (inWords >= ENOUGH.similarity) return { results, confidence: "high" };
  return doubtful(filteredOut(ENOUGH.similarity) ? "none-eligible-alike" : "nothing-close", results);
}

/** Sets are no condition of the asker's: they say what "this collection" is. */
function setsConditions(filters: Filters = {}): boolean {
  return Object.entries(filters).some(
    ([name, value]) => name !== "sets" && value !== undefined && value !== false,
  );
}
