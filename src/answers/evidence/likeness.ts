import { entryOf } from "../../math/columns.js";
import { withDense } from "../../math/scores.js";
import { dotRows, rowOf } from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import type { Inquiry } from "../desks/desk.js";
import { referenceTo, rounded } from "../results.js";
import type { Evidence } from "../types.js";

const WORDS_NAMED = 3;
/** A query's other terms weigh too little to be the reason for anything. */
const TERMS_TRIED = 30;
const HISTORY_COMPARED = 100;
const LEAST_COSINE = 0.1;

/** For the work in each column, the words of the query that add most to their likeness. */
export function sharedWords({ question }: Inquiry, columns: number[]): Evidence[][] {
  const { vector, spellings } = question.reading;
  const { postings } = question.index;
  const words = topK(vector.values, TERMS_TRIED)
    .map((at) => {
      const term = vector.indices[at]!;
      return { name: spellings?.get(term) ?? question.index.terms[term]!, term, weight: vector.values[at]! };
    })
    .filter(({ name }) => /\p{L}/u.test(name));
  // Word by word, so that each word's postings are fetched once.
  const byWord = words.map(({ term, weight }) =>
    columns.map((column) => weight * entryOf(postings, term, column)),
  );
  const shares = new Float32Array(words.length);
  return columns.map((_, rank) => {
    for (let at = 0; at < shares.length; at++) shares[at] = byWord[at]![rank]!;
    return topK(shares, WORDS_NAMED).map((at) => ({
      kind: "term",
      name: words[at]!.name,
      score: rounded(shares[at]!),
    }));
  });
}

/** For the work in each column, the work of the history that is most like it. */
export function closestInHistory({ question, offer }: Inquiry, columns: number[]): Evidence[][] {
  const history = (question.given.history ?? []).slice(-HISTORY_COMPARED);
  const vectors = question.index.vectorsOf([...history, ...columns]);
  const read = { ...vectors, starts: vectors.starts.subarray(0, history.length + 1) };
  return columns.map((_, rank) => {
    const work = { ...rowOf(vectors, history.length + rank), width: vectors.width };
    const cosines = withDense(work, (terms) => dotRows(read, terms));
    return topK(cosines, 1)
      .filter((at) => cosines[at]! >= LEAST_COSINE)
      .map((at) => ({
        kind: "similar-work",
        ...referenceTo(offer.works[history[at]!]!),
        score: rounded(cosines[at]!),
      }));
  });
}
