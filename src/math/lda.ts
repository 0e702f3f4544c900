// Latent Dirichlet allocation (Blei, Ng and Jordan 2003), by collapsed Gibbs sampling.
import { Random } from "./random.js";
import {
  heightOf,
  perRowSum,
  SparseBuilder,
  transpose,
  type SparseMatrix,
  type SparseVector,
} from "./sparse.js";
import { strideOf, workspaceOf } from "./wasm.js";

/** The prior count of each topic in each document: low, because an abstract is short and about few things. */
const ALPHA = 0.1;
/** The prior count of each word in each topic. */
export const BETA = 0.01;
/** A token's topic or community is held in a byte. */
const MOST_LABELS = 256;
const FOLD_IN_STEPS = 8;

/** Documents as runs of words: those of document d lie from `starts[d]` up to `starts[d + 1]`. */
export interface Tokens {
  starts: Int32Array;
  words: Int32Array;
  vocabulary: number;
}

export interface Lda {
  /** A row for each word and a column for each topic: the word's probability in the topic, where it was seen. */
  wordTopics: SparseMatrix;
  /** A row for each document: its share of each topic. Empty for a document without words. */
  mixtures: SparseMatrix;
  /** The topic of each of `tokensOf(counts)`. */
  topicOf: Uint8Array;
}

/** `counts` has a row for each document and a column for each word, holding whole numbers. */
export function tokensOf(counts: SparseMatrix): Tokens {
  const starts = new Int32Array(counts.starts.length);
  const words = new Int32Array(counts.values.reduce((sum, count) => sum + count, 0));
  let size = 0;
  for (let row = 0; row < heightOf(counts); row++) {
    for (let at = counts.starts[row]!; at < counts.starts[row + 1]!; at++)
      words.fill(counts.indices[at]!, size, (size += counts.values[at]!));
    starts[row + 1] = size;
  }
  return { starts, words, vocabulary: counts.width };
}

/** The kernels' variables that LDA and ACTTM have in common, with nothing counted yet. */
export type TopicTables = Record<"topics" | "topicStride", number> &
  Record<"wordTopics" | "topicMass" | "timeliness" | "topicScales" | "sums", Float32Array> & {
    words: Int32Array;
    topicOf: Uint8Array;
  };

export function topicTables(
  { words, vocabulary }: Omit<Tokens, "starts">,
  topicOf: Uint8Array,
  topics: number,
): TopicTables {
  const topicStride = strideOf(topics);
  return {
    topics,
    topicStride,
    words,
    topicOf,
    wordTopics: new Float32Array(vocabulary * topicStride).fill(BETA),
    topicMass: new Float32Array(topics).fill(vocabulary * BETA),
    timeliness: new Float32Array(topics).fill(1),
    topicScales: new Float32Array(topics).fill(1 / (vocabulary * BETA)),
    sums: new Float32Array(MOST_LABELS),
  };
}

/** Learns up to 256 topics from counts of words, as `tokensOf` takes them. */
export function trainLda(counts: SparseMatrix, { topics, sweeps }: { topics: number; sweeps: number }): Lda {
  const random = new Random(1);
  const { starts, words, vocabulary } = tokensOf(counts);
  const tables = topicTables(
    { words, vocabulary },
    new Uint8Array(words.length).map(() => random.below(topics)),
    topics,
  );
  const { kernels, shared } = workspaceOf({ ...tables, documentTopics: new Float32Array(topics) });
  kernels.countWords(words.length);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (let row = 0; row < heightOf(counts); row++) {
      shared.documentTopics.fill(ALPHA);
      kernels.resampleLda(starts[row]!, starts[row + 1]!);
    }
  }

  const topicOf = shared.topicOf.slice();
  const wordTopics = probabilitiesOf(crossTable(words, vocabulary, topicOf, topics));
  return { wordTopics, mixtures: sharesOf(starts, topicOf, topics), topicOf };
}

/** How many tokens bear each pair of labels, such as a word and a topic. */
export function crossTable(
  rowOf: Int32Array | Uint8Array,
  height: number,
  columnOf: Uint8Array,
  width: number,
): SparseMatrix {
  const cells = new Int32Array(height * width);
  for (let token = 0; token < rowOf.length; token++) cells[rowOf[token]! * width + columnOf[token]!]!++;
  const table = new SparseBuilder();
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      if (cells[row * width + column]) table.add(column, cells[row * width + column]!);
    table.endRow();
  }
  return table.finish(width);
}

/** Scales each column to a sum of one. */
export function probabilitiesOf(counts: SparseMatrix): SparseMatrix {
  return transpose(perRowSum(transpose(counts)));
}

/** For each document, the share of its tokens that bear each label. */
export function sharesOf(starts: Int32Array, labelOf: Uint8Array, labels: number): SparseMatrix {
  const shares = new SparseBuilder();
  for (let row = 0; row < starts.length - 1; row++) {
    const own = labelOf.subarray(starts[row], starts[row + 1]);
    for (const label of own) shares.add(label, 1 / own.length);
    shares.endRow();
  }
  return shares.finish(labels);
}

/**
 * The share of each topic in a text that training did not see, by expectation-maximisation with the topics held
 * still. `words` may hold any weights. All shares are zero if no word is known.
 */
export function foldIn({ starts, indices, values, width }: SparseMatrix, words: SparseVector): Float32Array {
  let shares = new Float32Array(width).fill(1 / width);
  for (let step = 0; step < FOLD_IN_STEPS; step++) {
    const expected = new Float32Array(width);
    let total = 0;
    for (let entry = 0; entry < words.indices.length; entry++) {
      const word = words.indices[entry]!;
      if (word >= starts.length - 1) continue;
      const end = starts[word + 1]!;
      let likelihood = 0;
      for (let at = starts[word]!; at < end; at++) likelihood += values[at]! * shares[indices[at]!]!;
      if (likelihood === 0) continue;
      const factor = words.values[entry]! / likelihood;
      for (let at = starts[word]!; at < end; at++) expected[indices[at]!]! += factor * values[at]!;
      total += words.values[entry]!;
    }
    for (let topic = 0; topic < width; topic++) expected[topic]! *= shares[topic]! / (total || 1);
    shares = expected;
  }
  return shares;
}
