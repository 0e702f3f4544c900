import { withDense } from "../../math/scores.js";
import { dotRows, rowOf } from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import type { Inquiry } from "../desks/desk.js";
import { referenceTo, rounded } from "../results.js";
import type { Evidence } from "../types.js";

const WORDS_NAMED = 3;
const HISTORY_COMPARED = 100;
const LEAST_COSINE = 0.1;

/** For the work in each column, the words of the query that add most to their likeness. */
export function sharedWords({ question }: Inquiry, columns: number[]): Evidence[][] {
  const { index } = question;
  const { vector, spellings } = question.reading;
  const nameOf = (term: number): string => spellings?.get(term) ?? index.terms[term]!;
  const values = vector.values.map((weight, at) => (/\p{L}/u.test(nameOf(vector.indices[at]!)) ? weight : 0));
  const vectors = index.vectorsOf(columns);
  const { indices: terms, values: shares, width } = vectors;
  withDense({ indices: vector.indices, values, width }, (weights) => {
    for (let at = 0; at < shares.length; at++) shares[at]! *= weights[terms[at]!]!;
  });
  return columns.map((_, rank) => {
    const { indices, values: own } = rowOf(vectors, rank);
    return topK(own, WORDS_NAMED).map((at) => ({
      kind: "term",
      name: nameOf(indices[at]!),
      score: rounded(own[at]!),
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
