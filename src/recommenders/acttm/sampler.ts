// The Author Community Topic Time Model (Lu et al., section 3), by collapsed Gibbs sampling. The joint weight of a
// token's author x, community c and topic k, with its own counts removed, is
//
//     (n[x,c] + λ)/(n[x] + Cλ) · (n[c,k] + α)/(n[c] + Kα) · (n[k,w] + β)/(n[k] + Vβ) · Beta(t; ψ[k])
//
// Drawing the three at once costs authors × C × K. Drawing each given the other two leads to the same distribution.
import type { Tokens } from "../../math/lda.js";
import { Random } from "../../math/random.js";
import type { SparseMatrix } from "../../math/sparse.js";
import { WordTopics } from "../../math/word-topics.js";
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
  readonly wordTopics: WordTopics;
  /** For each topic, its density in each period. */
  trends: Float64Array[];
  /** For each community, n[c,k] + α. */
  readonly communityTopics: Float64Array[];
  /** The same, topic by topic. */
  private readonly topicCommunities: Float64Array;
  /** n[c] + Kα, and its inverse. */
  private readonly communityMass: Float64Array;
  private readonly perCommunityMass: Float64Array;
  /** n[x,c] + λ, author by author, and n[x] + Cλ. */
  private readonly authorCommunities: Float64Array;
  private readonly authorMass: Float64Array;
  private readonly cumulative: Float64Array;
  private readonly random = new Random(1);

  constructor(
    private readonly papers: Papers,
    private readonly shape: Shape,
    private readonly assignments: Assignments,
  ) {
    const { communities, topics, lambda, alpha } = shape;
    const { authorOf, communityOf, topicOf } = assignments;
    const authors = papers.writers.width;
    this.wordTopics = new WordTopics(papers.words, topicOf, papers.vocabulary, topics);
    this.trends = Array.from({ length: topics }, () => new Float64Array(papers.periods).fill(1));
    this.communityTopics = Array.from({ length: communities }, () => new Float64Array(topics).fill(alpha));
    this.topicCommunities = new Float64Array(topics * communities).fill(alpha);
    this.communityMass = new Float64Array(communities).fill(topics * alpha);
    this.perCommunityMass = this.communityMass.map((mass) => 1 / mass);
    this.authorCommunities = new Float64Array(authors * communities).fill(lambda);
    this.authorMass = new Float64Array(authors).fill(communities * lambda);
    this.cumulative = new Float64Array(Math.max(communities, authors));
    topicOf.forEach((topic, token) => this.count(authorOf[token]!, communityOf[token]!, topic, 1));
  }

  /** Draws every token anew. */
  sweep(): void {
    const { periodOf } = this.papers;
    periodOf.forEach((period, paper) => {
      if (period !== periodOf[paper - 1])
        this.wordTopics.emphasise(Float64Array.from(this.trends, (trend) => trend[period] ?? 1));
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
      for (let token = starts[paper]!; token < starts[paper + 1]!; token++)
        counts[topicOf[token]! * periods + period]!++;
    });
    this.trends = this.trends.map((_, topic) =>
      trendOf(counts.subarray(topic * periods, (topic + 1) * periods)),
    );
  }

  private resample(paper: number): void {
    const { starts, words, writers } = this.papers;
    const { authorOf, communityOf, topicOf } = this.assignments;
    const byline = writers.indices.subarray(writers.starts[paper], writers.starts[paper + 1]);
    for (let token = starts[paper]!, end = starts[paper + 1]!; token < end; token++) {
      const before = communityOf[token]!;
      this.count(authorOf[token]!, before, topicOf[token]!, -1);
      const topic = this.wordTopics.redraw(
        words[token]!,
        topicOf[token]!,
        this.communityTopics[before]!,
        this.communityMass[before]!,
        this.random,
      );
      const author = byline.length === 1 ? byline[0]! : this.drawAuthor(byline, before);
      const community = this.drawCommunity(author, topic);
      this.count(author, community, topic, 1);
      authorOf[token] = author;
      communityOf[token] = community;
      topicOf[token] = topic;
    }
  }

  private drawAuthor(byline: Int32Array, community: number): number {
    const { authorCommunities, authorMass, cumulative } = this;
    let total = 0;
    for (let at = 0; at < byline.length; at++) {
      const author = byline[at]!;
      cumulative[at] = total +=
        authorCommunities[author * this.shape.communities + community]! / authorMass[author]!;
    }
    return byline[this.draw(total)]!;
  }

  private drawCommunity(author: number, topic: number): number {
    const { authorCommunities, topicCommunities, perCommunityMass, cumulative } = this;
    const { communities } = this.shape;
    const ofAuthor = author * communities;
    const ofTopic = topic * communities;
    let total = 0;
    for (let at = 0; at < communities; at++)
      cumulative[at] = total +=
        authorCommunities[ofAuthor + at]! * topicCommunities[ofTopic + at]! * perCommunityMass[at]!;
    return this.draw(total);
  }

  private draw(total: number): number {
    const point = this.random.next() * total;
    let at = 0;
    while (this.cumulative[at]! < point) at++;
    return at;
  }

  private count(author: number, community: number, topic: number, by: number): void {
    const { communities } = this.shape;
    this.authorCommunities[author * communities + community]! += by;
    this.authorMass[author]! += by;
    this.communityTopics[community]![topic]! += by;
    this.topicCommunities[topic * communities + community]! += by;
    this.perCommunityMass[community] = 1 / (this.communityMass[community]! += by);
  }
}
