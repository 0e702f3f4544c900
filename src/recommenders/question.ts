import { normalise, type SparseVector } from "../math/sparse.js";
import { topEntries } from "../math/top-k.js";
import type { DetectedText } from "../text/passages.js";
import type { Reading, TextIndex } from "../text/text-index.js";
import type { Space } from "./meaning/space.js";

const NEAREST = 100;
/** A history is summed up by its strongest terms, with the latest works counting most. */
const PROFILE = { terms: 60, halfLifeWorks: 20 };

/** How far from chance towards 1 a cosine must be for meaning alone to be worth showing, and to be trusted. */
const ABOVE_CHANCE = { faintly: 0.02, clearly: 0.15 };

/** A text is foreign below both: the share of the corpus that is in its language, and of its terms that are known. */
const FOREIGN = { languageShare: 0.05, knownShare: 0.75 };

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

/** The works' embeddings, and the encoder that made them. */
export interface Interpreter {
  space: Space;
  /** Nothing, if the encoder fails. */
  embed(text: DetectedText): Promise<Float32Array | undefined>;
}

export interface Meaning {
  point: Float32Array;
  /** With each work; zero for those that are withheld. Unrelated works are around zero, on either side. */
  cosines: Float32Array;
  /** The least cosine of a work that is faintly, and clearly, close. */
  close: Record<keyof typeof ABOVE_CHANCE, number>;
}

/** A query, read once for every method that scores it. What is costly is worked out when first asked for. */
export class Question {
  /** Known once `interpret` has been awaited. */
  meaning?: Meaning;
  private interpreting?: Promise<Meaning | undefined>;
  private read?: Reading;
  private cosines?: Float32Array;
  private mingled?: Float32Array;
  private closest?: SparseVector;

  constructor(
    readonly index: TextIndex,
    readonly given: Given,
    private readonly interpreter?: Interpreter,
  ) {}

  get reading(): Reading {
    const { text, history = [] } = this.given;
    return (this.read ??= text
      ? this.index.read(text, text.textLanguages, "query")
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
    return (this.cosines ??= this.masked(this.index.similarities(this.vector)));
  }

  /** The most similar works with their cosines, closest first. */
  get nearest(): SparseVector {
    return (this.closest ??= topEntries(this.similarities, NEAREST));
  }

  /** Nothing, without an encoder, or with neither a text nor a history. */
  interpret(): Promise<Meaning | undefined> {
    return (this.interpreting ??= this.locate());
  }

  /** Whether, once interpreted, some work is clearly close to it in meaning. */
  get isFamiliar(): boolean {
    const { meaning } = this;
    return meaning?.cosines.some((cosine) => cosine >= meaning.close.clearly) ?? false;
  }

  /** Whether it is in a language that the corpus lacks, and has been understood. Its few known words then mislead. */
  get isForeign(): boolean {
    const { meaning, index } = this;
    const languages = this.given.text?.textLanguages[0] ?? [];
    if (!meaning || languages.length === 0 || this.reading.knownShare >= FOREIGN.knownShare) return false;
    const rare = FOREIGN.languageShare * Object.values(index.prevalence).reduce((sum, each) => sum + each, 0);
    return (
      languages.every((language) => (index.prevalence[language] ?? 0) < rare) &&
      meaning.cosines.some((cosine) => cosine >= meaning.close.faintly)
    );
  }

  /** How like the query each work is, for evidence: by words or, once interpreted, by words and meaning alike. */
  get likeness(): Float32Array {
    if (!this.meaning) return this.similarities;
    this.mingled ??=
      this.hasTerms && !this.isForeign
        ? midway(this.similarities, this.meaning.cosines)
        : this.meaning.cosines;
    return this.mingled;
  }

  private async locate(): Promise<Meaning | undefined> {
    const point = this.interpreter && (await pointOf(this.given, this.interpreter));
    if (!point) return undefined;
    const { space } = this.interpreter;
    const beyond = (share: number): number => space.saved.chance + share * (1 - space.saved.chance);
    const close = { faintly: beyond(ABOVE_CHANCE.faintly), clearly: beyond(ABOVE_CHANCE.clearly) };
    return (this.meaning = { point, cosines: this.masked(await space.cosines(point)), close });
  }

  private masked(cosines: Float32Array): Float32Array {
    for (const column of this.given.withheld ?? []) cosines[column] = 0;
    if (this.given.itself !== undefined) cosines[this.given.itself] = 0;
    return cosines;
  }
}

/** The works of a history, each weighed by how lately it was used. */
export function byRecency(history: number[], halfLifeWorks: number): SparseVector {
  return {
    indices: new Int32Array(history),
    values: new Float32Array(history.map((_, at) => 0.5 ** ((history.length - 1 - at) / halfLifeWorks))),
  };
}

function profileOf(history: number[], index: TextIndex): SparseVector {
  if (history.length === 0) return { indices: new Int32Array(), values: new Float32Array() };
  const sum = index.sumOfWorks(byRecency(history, PROFILE.halfLifeWorks));
  const profile = topEntries(sum, PROFILE.terms);
  normalise(profile.values);
  return profile;
}

async function pointOf(
  { text, itself, history = [] }: Given,
  interpreter: Interpreter,
): Promise<Float32Array | undefined> {
  const { space } = interpreter;
  if (itself !== undefined) return space.pointOf(itself);
  if (text) {
    const embedding = await interpreter.embed(text);
    return embedding && space.place([embedding]);
  }
  if (history.length === 0) return undefined;
  const sum = new Float32Array(space.dimensions);
  byRecency(history, PROFILE.halfLifeWorks).values.forEach((weight, at) =>
    space.addPoint(sum, history[at]!, weight),
  );
  normalise(sum);
  return sum;
}

function midway(a: Float32Array, b: Float32Array): Float32Array {
  const means = new Float32Array(a.length);
  for (let at = 0; at < a.length; at++) means[at] = (a[at]! + Math.max(0, b[at]!)) / 2;
  return means;
}
