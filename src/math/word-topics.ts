// The step that LDA and ACTTM share: drawing a token's topic in collapsed Gibbs sampling. A word is used by few
// topics, so only those are visited (after SparseLDA: Yao, Mimno and McCallum 2009).
import type { Random } from "./random.js";
import { SparseBuilder, type SparseMatrix } from "./sparse.js";

/** The prior count of each word in each topic. */
export const BETA = 0.01;
/** A slot holds a topic in its low bits and a count above them. */
const TOPIC_BITS = 8;
const ONE = 1 << TOPIC_BITS;
const TOPIC_MASK = ONE - 1;

/** How often each word is assigned to each of up to 256 topics. */
export class WordTopics {
  /** The tokens of each topic. */
  readonly sizes: Int32Array;
  /** A word's slots start at `spans[2 × word]` and end before `spans[2 × word + 1]`, commonest topics first. */
  private readonly spans: Int32Array;
  private readonly slots: Int32Array;
  private readonly emphasis: Float64Array;
  /** For each topic, emphasis ÷ (size + Vβ). None is above `highestScale`. */
  private readonly scales: Float64Array;
  private highestScale = 0;
  private readonly cumulative: Float64Array;

  constructor(
    words: Int32Array,
    topicOf: Uint8Array,
    readonly vocabulary: number,
    readonly topics: number,
  ) {
    const uses = new Int32Array(vocabulary);
    for (const word of words) uses[word]!++;
    this.spans = new Int32Array(2 * vocabulary);
    let slots = 0;
    for (let word = 0; word < vocabulary; word++) {
      this.spans.fill(slots, 2 * word, 2 * word + 2);
      slots += Math.min(topics, uses[word]!);
    }
    this.slots = new Int32Array(slots);
    this.sizes = new Int32Array(topics);
    this.emphasis = new Float64Array(topics);
    this.scales = new Float64Array(topics);
    this.cumulative = new Float64Array(topics);
    words.forEach((word, token) => this.add(word, topicOf[token]!));
    this.emphasise(new Float64Array(topics).fill(1));
  }

  /** Multiplies each topic's weight in the draws that follow. */
  emphasise(factors: Float64Array): void {
    this.emphasis.set(factors);
    this.highestScale = 0;
    for (let topic = 0; topic < this.topics; topic++) this.resize(topic, 0);
  }

  /**
   * Moves a token of `word` from topic `old` to a topic k, drawn in proportion to
   * mixture[k] × emphasis[k] × (n[k,word] + β) ÷ (n[k] + Vβ). `mass` is the sum of the mixture.
   */
  redraw(word: number, old: number, mixture: Float64Array, mass: number, random: Random): number {
    const { slots, scales, cumulative } = this;
    this.remove(word, old);
    const start = this.spans[2 * word]!;
    const used = this.spans[2 * word + 1]! - start;
    let total = 0;
    for (let at = 0; at < used; at++) {
      const slot = slots[start + at]!;
      const topic = slot & TOPIC_MASK;
      cumulative[at] = total += (slot >> TOPIC_BITS) * mixture[topic]! * scales[topic]!;
    }
    // The prior's part is small and costly to sum. A bound stands in for it, and a draw in the excess is repeated.
    const bound = total + BETA * mass * this.highestScale;
    for (;;) {
      let rest = random.next() * bound;
      if (rest < total) {
        let at = 0;
        while (cumulative[at]! <= rest) at++;
        return this.raise(start, start + at);
      }
      rest = (rest - total) / BETA;
      for (let topic = 0; topic < this.topics; topic++) {
        if ((rest -= mixture[topic]! * scales[topic]!) < 0) return this.add(word, topic);
      }
    }
  }

  /** A row for each word, holding its count in each topic. */
  counts(): SparseMatrix {
    const counts = new SparseBuilder();
    for (let word = 0; word < this.vocabulary; word++) {
      for (const slot of this.slots.subarray(this.spans[2 * word], this.spans[2 * word + 1]))
        counts.add(slot & TOPIC_MASK, slot >> TOPIC_BITS);
      counts.endRow();
    }
    return counts.finish(this.topics);
  }

  private add(word: number, topic: number): number {
    const start = this.spans[2 * word]!;
    const end = this.spans[2 * word + 1]!;
    let at = start;
    while (at < end && (this.slots[at]! & TOPIC_MASK) !== topic) at++;
    if (at === end) this.slots[this.spans[2 * word + 1]!++] = topic;
    return this.raise(start, at);
  }

  /** Counts one more token in a slot, and returns its topic. */
  private raise(start: number, at: number): number {
    const { slots } = this;
    const slot = slots[at]! + ONE;
    for (; at > start && slots[at - 1]! < slot; at--) slots[at] = slots[at - 1]!;
    slots[at] = slot;
    this.resize(slot & TOPIC_MASK, 1);
    return slot & TOPIC_MASK;
  }

  private remove(word: number, topic: number): void {
    const { slots, spans } = this;
    let at = spans[2 * word]!;
    while ((slots[at]! & TOPIC_MASK) !== topic) at++;
    if ((slots[at]! -= ONE) < ONE) slots[at] = slots[--spans[2 * word + 1]!]!;
    this.resize(topic, -1);
  }

  private resize(topic: number, by: number): void {
    const scale = this.emphasis[topic]! / ((this.sizes[topic]! += by) + this.vocabulary * BETA);
    this.scales[topic] = scale;
    if (scale > this.highestScale) this.highestScale = scale;
  }
}
