import { normalise, sumRows, takeEntries, type SparseVector } from "../math/sparse.js";
import { topK } from "../math/top-k.js";
import type { DetectedText } from "../text/passages.js";
import type { Reading, TextIndex } from "../text/text-index.js";

const NEAREST = 100;
/** A history is summed up by its strongest terms, with the latest works counting most. */
const PROFILE = { terms: 60, halfLifeWorks: 20 };

/** What a query gives. Works are named by their column in the index, people by id. */
export interface Given {
  text?: DetectedText;
  authors?: number[];
  references?: number[];
  /** Oldest first. Without a text, it stands in for one. */
  history?: number[];
  /** From 0, for the foundations of a field, to 1, for breadth. */
  breadth?: number;
  /** The work that is asked about. */
  itself?: number;
  /** The works that must not count, because they may not be shown. */
  withheld?: number[];
}

/** A query, read once for every method that scores it. What is costly is worked out when first asked for. */
export class Question {
  private read?: Reading;
  private cosines?: Float32Array;
  private closest?: SparseVector;

  constructor(
    readonly index: TextIndex,
    readonly given: Given,
  ) {}

  get reading(): Reading {
    const { text, history = [] } = this.given;
    return (this.read ??= text
      ? this.index.read(text, text.textLanguages)
      : { vector: profileOf(history, this.index), knownShare: 1 });
  }

  /** TF-IDF, in the vocabulary of the view that the model was trained on. */
  get vector(): SparseVector {
    return this.reading.vector;
  }

  get hasTerms(): boolean {
    return this.vector.indices.length > 0;
  }

  /** The cosine with each work of that view; zero for those that are withheld. */
  get similarities(): Float32Array {
    if (this.cosines) return this.cosines;
    this.cosines = this.index.similarities(this.vector);
    for (const column of this.given.withheld ?? []) this.cosines[column] = 0;
    if (this.given.itself !== undefined) this.cosines[this.given.itself] = 0;
    return this.cosines;
  }

  /** The most similar works with their cosines, closest first. */
  get nearest(): SparseVector {
    return (this.closest ??= takeEntries(this.similarities, topK(this.similarities, NEAREST)));
  }
}

/** The works of a history, each weighed by how lately it was used. */
export function byRecency(history: number[], halfLifeWorks: number): SparseVector {
  return {
    indices: Int32Array.from(history),
    values: Float32Array.from(history, (_, at) => 0.5 ** ((history.length - 1 - at) / halfLifeWorks)),
  };
}

function profileOf(history: number[], index: TextIndex): SparseVector {
  if (history.length === 0) return { indices: new Int32Array(), values: new Float32Array() };
  const sum = sumRows(byRecency(history, PROFILE.halfLifeWorks), index.vectors);
  const profile = takeEntries(sum, topK(sum, PROFILE.terms));
  normalise(profile.values);
  return profile;
}
