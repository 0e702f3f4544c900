// The Author Community Topic Time Model (Lu et al., section 3), by collapsed Gibbs sampling. The joint weight of a
// token's author x, community c and topic k, with its own counts removed, is
//
//     (n[x,c] + λ)/(n[x] + Cλ) · (n[c,k] + α)/(n[c] + Kα) · (n[k,w] + β)/(n[k] + Vβ) · Beta(t; ψ[k])
//
// Drawing the three at once costs authors × C × K. Drawing each given the other two leads to the same distribution.
import { BETA, type Tokens } from "../../math/lda.js";
import { ProductSampler } from "../../math/product-sampler.js";
import { Random } from "../../math/random.js";
import { rowOf, type SparseMatrix } from "../../math/sparse.js";
import { trendOf, UNDATED } from "./trends.js";

export interface Papers extends Tokens {
  /** A row for each paper, naming at least one author. */
  writers: SparseMatrix;
  /** Sweeps are quickest when papers of one period are together. */
  periodOf: Int32Array;
  periods: number;
}

export interface Shape {
  communities: number;
  topics: number;
  lambda: number;
  alpha: number;
}

/** For each token. The sampler changes them in place. */
export interface Assignments {
  authorOf: Int32Array;
  communityOf: Uint8Array;
  topicOf: Uint8Array;
}

export class ActtmSampler {
  /** For each topic, its density in each period. */
  trends: Float64Array[];
  private readonly random = new Random(1);
  /** Over topics: n[k,w] + β, n[c,k] + α, and Beta(t; ψ[k]) ÷ (n[k] + Vβ). */
  private readonly topics: ProductSampler;
  /** Over communities: n[x,c] + λ, n[c,k] + α, and 1 ÷ (n[c] + Kα). */
  private readonly communities: ProductSampler;
  /** n[x] + Cλ, n[c] + Kα and n[k] + Vβ. */
  private readonly authorMass: Float64Array;
  private readonly communityMass: Float64Array;
  private readonly topicMass: Float64Array;
  /** Each topic's density at the date of the paper in hand. */
  private readonly timeliness: Float64Array;
  private readonly cumulative: Float64Array;

  constructor(
    private readonly papers: Papers,
    private readonly shape: Shape,
    private readonly assignments: Assignments,
  ) {
    const { communities, topics, lambda, alpha } = shape;
    const { words, vocabulary, writers, periods } = papers;
    this.trends = Array.from({ length: topics }, () => new Float64Array(periods).fill(1));
    this.topics = new ProductSampler(
      topics,
      { rows: vocabulary, prior: BETA },
      { rows: communities, prior: alpha },
    );
    this.communities = new ProductSampler(
      communities,
      { rows: writers.width, prior: lambda },
      { rows: topics, prior: alpha },
    );
    this.authorMass = new Float64Array(writers.width).fill(communities * lambda);
    this.communityMass = new Float64Array(communities).fill(topics * alpha);
    this.topicMass = new Float64Array(topics).fill(vocabulary * BETA);
    this.timeliness = new Float64Array(topics);
    this.cumulative = new Float64Array(writers.width);
    this.communities.scales.set(this.communityMass.map((mass) => 1 / mass));
    const { authorOf, communityOf, topicOf } = assignments;
    words.forEach((word, token) =>
      this.count(word, authorOf[token]!, communityOf[token]!, topicOf[token]!, 1),
    );
  }

  /** Draws every token anew. */
  sweep(): void {
    const { periodOf } = this.papers;
    periodOf.forEach((period, paper) => {
      if (period !== periodOf[paper - 1]) this.enter(period);
      this.resample(paper);
    });
  }

  /** Refits ψ by the method of moments. */
  refitTrends(): void {
    const { starts, periodOf, periods } = this.papers;
    const { topicOf } = this.assignments;
    const counts = new Float64Array(this.shape.topics * periods);
    periodOf.forEach((period, paper) => {
      if (period === UNDATED) return;
      for (let token = starts[paper]!, end = starts[paper + 1]!; token < end; token++)
        counts[topicOf[token]! * periods + period]!++;
    });
    this.trends = this.trends.map((_, topic) =>
      trendOf(counts.subarray(topic * periods, (topic + 1) * periods)),
    );
  }

  private enter(period: number): void {
    this.timeliness.set(this.trends.map((trend) => (period === UNDATED ? 1 : trend[period]!)));
    this.topics.scales.set(this.timeliness.map((density, topic) => density / this.topicMass[topic]!));
  }

  private resample(paper: number): void {
    const { topics, communities, random } = this;
    const { starts, words, writers } = this.papers;
    const { authorOf, communityOf, topicOf } = this.assignments;
    const byline = rowOf(writers, paper).indices;
    for (let token = starts[paper]!, end = starts[paper + 1]!; token < end; token++) {
      const word = words[token]!;
      const before = communityOf[token]!;
      this.count(word, authorOf[token]!, before, topicOf[token]!, -1);
      const topic = topics.draw(word, before, random.next());
      const author = byline.length === 1 ? byline[0]! : this.drawAuthor(byline, before);
      const community = communities.draw(author, topic, random.next());
      this.count(word, author, community, topic, 1);
      authorOf[token] = author;
      communityOf[token] = community;
      topicOf[token] = topic;
    }
  }

  private drawAuthor(byline: Int32Array, community: number): number {
    const { authorMass, cumulative } = this;
    const { first: counts, stride } = this.communities;
    let total = 0;
    for (let at = 0; at < byline.length; at++) {
      const author = byline[at]!;
      cumulative[at] = total += counts[author * stride + community]! / authorMass[author]!;
    }
    const point = this.random.next() * total;
    let place = 0;
    for (let at = 0; at < byline.length - 1; at++) place += Number(cumulative[at]! < point);
    return byline[place]!;
  }

  private count(word: number, author: number, community: number, topic: number, by: number): void {
    const { topics, communities } = this;
    topics.first[word * topics.stride + topic]! += by;
    topics.second[community * topics.stride + topic]! += by;
    topics.scales[topic] = this.timeliness[topic]! / (this.topicMass[topic]! += by);
    communities.first[author * communities.stride + community]! += by;
    communities.second[topic * communities.stride + community]! += by;
    communities.scales[community] = 1 / (this.communityMass[community]! += by);
    this.authorMass[author]! += by;
  }
}
