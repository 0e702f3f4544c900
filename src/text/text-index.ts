import { getOrAdd, numberIn } from "../common/collections.js";
import { pack, packColumns, sumPackedRows, unpackRows, type PackedMatrix } from "../math/packed.js";
import { sumFewRows, type Scores } from "../math/scores.js";
import {
  heightOf,
  normalise,
  rowOf,
  SparseBuilder,
  takeRows,
  type SparseMatrix,
  type SparseVector,
} from "../math/sparse.js";
import type { Text } from "./passages.js";
import { TermReader, UNKNOWN_TERM, type Prevalence, type Purpose, type Visit } from "./terms.js";

const REMEMBERED_WHEN_INDEXING = 2_000_000;
const REMEMBERED_WHEN_ANSWERING = 200_000;
/** A few titles that seem to be in another language are too few to say which of its words are common. */
const LEAST_WORKS_OF_LANGUAGE = 50;

export interface Reading {
  /** TF-IDF, of unit length. */
  vector: SparseVector;
  /** The share of the text's terms that occur in the corpus. */
  knownShare: number;
  /** How the text first spells each term that is a whole word of it. */
  spellings?: Map<number, string>;
}

export interface IndexedWorks {
  index: TextIndex;
  /** The TF-IDF vector of each work, in the order added. */
  vectors: SparseMatrix;
}

/** The corpus's vocabulary, and for each term the works that use it. */
export class TextIndex {
  private reader?: TermReader;

  constructor(
    /** The most widely used come first, so a model can keep the head of the list. */
    readonly terms: string[],
    readonly prevalence: Prevalence,
    /** A row for each work, holding its unit TF-IDF vector. */
    readonly byWork: PackedMatrix,
    /** The same, with a row for each term. */
    readonly postings: PackedMatrix,
    /** For each term, the share of the works that are in a language which has it. By default, all. */
    readonly reach?: Float32Array,
  ) {}

  /** A row for each of these works. */
  vectorsOf(columns: ArrayLike<number>): SparseMatrix {
    return unpackRows(this.byWork, columns);
  }

  /** The works that use a term, in order, with its weight in each. */
  postingsOf(term: number): SparseVector {
    return unpackRows(this.postings, [term]);
  }

  /** The sum of the vectors of some works, each times its weight. */
  sumOfWorks({ indices, values }: SparseVector): Scores {
    return sumFewRows({ indices: indices.map((_, at) => at), values }, this.vectorsOf(indices));
  }

  /** The number of works that use a term. */
  spread(term: number): number {
    return this.postings.starts[term + 1]! - this.postings.starts[term]!;
  }

  rarity(term: number): number {
    return rarity(this.spread(term), this.postings.width, this.reach?.[term]);
  }

  read(text: Text, languages: string[][], purpose?: Purpose): Reading {
    const counts = new Map<number, number>();
    const spellings = new Map<number, string>();
    let total = 0;
    const visit: Visit = (term, weight, word) => {
      total += weight;
      if (word && !spellings.has(term)) spellings.set(term, word.spelling);
      counts.set(term, (counts.get(term) ?? 0) + weight);
    };
    (this.reader ??= this.makeReader()).read(text, languages, visit, purpose);
    const known = total - (counts.get(UNKNOWN_TERM) ?? 0);
    counts.delete(UNKNOWN_TERM);
    const vector = {
      indices: new Int32Array([...counts.keys()]),
      values: new Float32Array([...counts.values()]),
    };
    dampen(vector.values);
    weigh(vector, (term) => this.rarity(term));
    return { vector, knownShare: known / (total || 1), spellings };
  }

  /** The cosine between a vector and each work. */
  similarities(vector: SparseVector): Float32Array {
    return sumPackedRows(vector, this.postings);
  }

  private makeReader(): TermReader {
    const numbers = new Map(this.terms.map((term, number) => [term, number]));
    return new TermReader(
      this.prevalence,
      (term) => numbers.get(term) ?? UNKNOWN_TERM,
      REMEMBERED_WHEN_ANSWERING,
    );
  }
}

/** Takes works one at a time, so that their texts need not all be in memory. */
export class TextIndexer {
  private readonly numbers = new Map<string, number>();
  private readonly counts = new SparseBuilder();
  private readonly languages = new Map<string, { works: number; terms: Set<number> }>();
  private readonly reader: TermReader;

  constructor(private readonly prevalence: Prevalence) {
    const numberOf = (term: string, language: string): number => {
      const number = numberIn(this.numbers, term);
      this.useOf(language).terms.add(number);
      return number;
    };
    this.reader = new TermReader(prevalence, numberOf, REMEMBERED_WHEN_INDEXING);
  }

  add(text: Text, languages: string[][]): void {
    this.read(text, languages, this.count);
    this.counts.endRow();
  }

  /**
   * At unit length, each word of a one-line text would weigh several times a word of an abstract. So a text with
   * fewer than `fullLength` terms gets one more, which nothing can match, for all that it leaves unsaid.
   */
  addBrief(text: Text, languages: string[][], fullLength: number): void {
    const said = new Set<number>();
    this.read(text, languages, (term, weight) => {
      said.add(term);
      this.count(term, weight);
    });
    if (said.size > 0 && said.size < fullLength) {
      const unsaid = this.numbers.size;
      this.numbers.set(`#${unsaid}`, unsaid);
      // The count that, once dampened, is as long a vector as the missing terms would be.
      this.count(unsaid, Math.exp(Math.sqrt(fullLength - said.size) - 1));
    }
    this.counts.endRow();
  }

  finish(): IndexedWorks {
    const counts = this.counts.finish(this.numbers.size);
    dampen(counts.values);
    const reach = new Float32Array(counts.width);
    for (const { works, terms } of this.languages.values())
      for (const term of terms) reach[term] = Math.min(1, reach[term]! + works / heightOf(counts));
    return indexed({ terms: [...this.numbers.keys()], prevalence: this.prevalence, reach }, counts);
  }

  private read(text: Text, languages: string[][], count: Visit): void {
    for (const language of new Set(this.reader.read(text, languages, count))) this.useOf(language).works++;
  }

  private useOf(language: string): { works: number; terms: Set<number> } {
    return getOrAdd(this.languages, language, () => ({ works: 0, terms: new Set<number>() }));
  }

  private readonly count = (term: number, weight: number): void => this.counts.add(term, weight);
}

/** What indexing only these rows would have given, without reading their texts again. */
export function narrowIndex({ index, vectors }: IndexedWorks, rows: number[]): IndexedWorks {
  const rarities = Float64Array.from(index.terms, (_, term) => index.rarity(term));
  const kept = takeRows(vectors, rows);
  for (let at = 0; at < kept.values.length; at++) kept.values[at]! /= rarities[kept.indices[at]!]!;
  return indexed(index, kept);
}

/** Renumbers the terms by how many works use them, and weighs the frequencies in place. */
function indexed(
  { terms, prevalence, reach }: Pick<TextIndex, "terms" | "prevalence" | "reach">,
  frequencies: SparseMatrix,
): IndexedWorks {
  const { indices } = frequencies;
  const spread = new Int32Array(terms.length);
  for (let at = 0; at < indices.length; at++) spread[indices[at]!]!++;

  const ranked = [...terms.keys()]
    .filter((term) => spread[term]! > 0)
    .sort((a, b) => spread[b]! - spread[a]!);
  const rankOf = new Int32Array(terms.length);
  ranked.forEach((term, rank) => (rankOf[term] = rank));
  for (let at = 0; at < indices.length; at++) indices[at] = rankOf[indices[at]!]!;

  const vectors = { ...frequencies, width: ranked.length };
  const rarities = Float64Array.from(ranked, (term) =>
    rarity(spread[term]!, heightOf(vectors), reach?.[term]),
  );
  const rarityOf = (term: number): number => rarities[term]!;
  for (let row = 0; row < heightOf(vectors); row++) weigh(rowOf(vectors, row), rarityOf);
  const vocabulary = ranked.map((term) => terms[term]!);
  const reachByRank = reach && Float32Array.from(ranked, (term) => reach[term]!);
  const index = new TextIndex(vocabulary, prevalence, pack(vectors), packColumns(vectors), reachByRank);
  return { index, vectors };
}

/**
 * Inverse document frequency, among the works in the term's own language: otherwise "results" would pass for a
 * rare word on a Portuguese site. It stays above zero, so that a corpus of a few works still has usable terms.
 */
function rarity(spread: number, works: number, reach = 1): number {
  return 1 + Math.log(Math.max(reach * works, Math.min(works, LEAST_WORKS_OF_LANGUAGE), spread) / spread);
}

function dampen(counts: Float32Array): void {
  for (let at = 0; at < counts.length; at++) counts[at] = 1 + Math.log(counts[at]!);
}

/** Turns term frequencies into TF-IDF of unit length, in place. */
function weigh({ indices, values }: SparseVector, rarityOf: (term: number) => number): void {
  for (let at = 0; at < values.length; at++) values[at]! *= rarityOf(indices[at]!);
  normalise(values);
}
