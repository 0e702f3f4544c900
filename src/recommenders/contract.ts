import type { Fold } from "../corpus/folds.js";
import type { Named } from "../corpus/links.js";
import type { CorpusView } from "../corpus/view.js";
import type { Scores } from "../math/scores.js";
import type { Assessment } from "./assessment.js";
import type { Question } from "./question.js";

/** What a model is saved as: arrays of numbers, ONNX bytes, and anything that JSON holds. */
export type Parts = Record<string, Int32Array | Float32Array | Uint8Array | object | number>;

export interface Trained<Saved extends Parts = Parts> {
  /** What the model can suggest: ids of venues or people, or the keys of all the view's works in order. */
  candidates: Int32Array;
  /** How many works it learned from. */
  works: number;
  parts: Saved;
  assessment?: Assessment;
}

export interface Model {
  /**
   * A score for each candidate, higher being better and zero meaning no support. Nothing, to abstain.
   * The caller leaves the scores as they are. `barred` names the candidates that it will pass over.
   */
  score(question: Question, barred?: number[]): Promise<Scores | undefined> | Scores | undefined;
  /** The models that it is made of, by name, which can answer alone too. */
  members?: Map<string, Ranker>;
  close?(): Promise<void>;
}

export interface Ranker {
  candidates: Int32Array;
  model: Model;
}

/** A paper's method, a baseline or a blend. Those who train, serve or evaluate it never ask which. */
export interface Method<Saved extends Parts = Parts> {
  /** Why it cannot be learned from this corpus although its task can, if so. */
  obstacle?(view: CorpusView): string | undefined;
  train(view: CorpusView): Promise<Trained<Saved>> | Trained<Saved>;
  load(parts: Saved): Promise<Model> | Model;
}

/** A query whose right answers are known, because they came to pass. Works go by key, people by id. */
export interface Case {
  /** The work whose text is the query. */
  work?: number;
  authors?: number[];
  references?: number[];
  history?: number[];
  right: number[];
  /** The candidates that the asker knows already. */
  familiar?: number[];
}

export interface Task {
  methods: Record<string, Method>;
  /** Why the task cannot be learned from this corpus, if so. */
  obstacle(view: CorpusView): string | undefined;
  cases(fold: Fold): Case[];
  /** The venues or people that a work is evidence for. Absent when the candidates are works themselves. */
  vouchesFor?: Named;
  /** Those for whom it is lesser evidence, such as the committee of a thesis. */
  speaksFor?: Named[];
}
