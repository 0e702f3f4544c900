import type { Links } from "../corpus/identity/entity.js";
import type { CorpusView } from "../corpus/view.js";
import type { SparseVector } from "../math/sparse.js";

/** What a model is saved as: arrays of numbers, ONNX bytes, and anything that JSON holds. */
export type Parts = Record<string, Int32Array | Float32Array | Uint8Array | object | number>;

/** A query, read once for every method that scores it. */
export interface Question {
  /** The text, as TF-IDF in the vocabulary of the view that the model was trained on. */
  vector: SparseVector;
  /** The text's cosine with each work of that view; zero for works that may not be shown. */
  similarities: Float32Array;
}

export interface Trained<Saved extends Parts = Parts> {
  /** What the model can suggest: ids of venues or people, or keys of works. */
  candidates: Int32Array;
  /** How many works it learned from. */
  works: number;
  parts: Saved;
}

export interface Model {
  /** A score for each candidate, higher being better and zero meaning no support. Nothing, to abstain. */
  score(question: Question): Promise<Float32Array | undefined>;
  close?(): Promise<void>;
}

/** A paper's method, a baseline or a blend. Those who train, serve or evaluate it never ask which. */
export interface Method<Saved extends Parts = Parts> {
  train(view: CorpusView): Trained<Saved>;
  load(parts: Saved): Promise<Model>;
}

export interface Task {
  methods: Record<string, Method>;
  defaultMethod: string;
  /** Why the task cannot be learned from this corpus, if so. */
  obstacle(view: CorpusView): string | undefined;
  /** The venues or people that a work is evidence for. Absent when the candidates are works themselves. */
  vouchesFor?: (links: Links) => number[];
}
