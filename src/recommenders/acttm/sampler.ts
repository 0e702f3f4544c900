// The Author Community Topic Time Model (Lu et al., section 3), by collapsed Gibbs sampling. The joint weight of a
// token's author x, community c and topic k, with its own counts removed, is
//
//     (n[x,c] + λ)/(n[x] + Cλ) · (n[c,k] + α)/(n[c] + Kα) · (n[k,w] + β)/(n[k] + Vβ) · Beta(t; ψ[k])
//
// Drawing the three at once costs authors × C × K. Drawing each given the other two leads to the same distribution.
// The loop over a paper's tokens is in math/kernels/gibbs.ts.
import { topicTables, type Tokens, type TopicTables } from "../../math/lda.js";
import type { SparseMatrix } from "../../math/sparse.js";
import { strideOf, workspaceOf, type Workspace } from "../../math/wasm.js";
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

/** For each token. */
export interface Assignments {
  authorOf: Int32Array;
  communityOf: Uint8Array;
  topicOf: Uint8Array;
}

export class ActtmSampler {
  /** For each topic, its density in each period. */
  trends: Float64Array[];
  private readonly workspace: Workspace<TopicTables & Assignments>;

  constructor(
    private readonly papers: Papers,
    { communities, topics, lambda, alpha }: Shape,
    { authorOf, communityOf, topicOf }: Assignments,
  ) {
    const authors = papers.writers.width;
    const communityStride = strideOf(communities);
    const filled = (length: number, prior: number): Float32Array => new Float32Array(length).fill(prior);
    this.trends = Array.from({ length: topics }, () => new Float64Array(papers.periods).fill(1));
    this.workspace = workspaceOf({
      ...topicTables(papers, topicOf, topics),
      communities,
      communityStride,
      authorOf,
      communityOf,
      bylines: papers.writers.indices,
      authorSums: filled(authors, 0),
      communityTopics: filled(communities * strideOf(topics), alpha),
      topicCommunities: filled(topics * communityStride, alpha),
      communityMass: filled(communities, topics * alpha),
      communityScales: filled(communities, 1 / (topics * alpha)),
      authorCommunities: filled(authors * communityStride, lambda),
      authorMass: filled(authors, communities * lambda),
    });
    this.workspace.kernels.countWords(papers.words.length);
    this.workspace.kernels.countAuthors(papers.words.length);
  }

  /** Each sweep changes them in place. */
  get assignments(): Assignments {
    return this.workspace.shared;
  }

  /** Draws every token anew. */
  sweep(): void {
    const { starts, writers, periodOf } = this.papers;
    periodOf.forEach((period, paper) => {
      if (period !== periodOf[paper - 1]) this.enter(period);
      const byline = writers.starts[paper]!;
      this.workspace.kernels.resampleActtm(
        starts[paper]!,
        starts[paper + 1]!,
        byline,
        writers.starts[paper + 1]! - byline,
      );
    });
  }

  /** Refits ψ by the method of moments. */
  refitTrends(): void {
    const { starts, periodOf, periods } = this.papers;
    const { topicOf } = this.assignments;
    const counts = new Float64Array(this.trends.length * periods);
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
    const { timeliness, topicScales, topicMass } = this.workspace.shared;
    timeliness.set(this.trends.map((trend) => (period === UNDATED ? 1 : trend[period]!)));
    topicScales.set(timeliness.map((density, topic) => density / topicMass[topic]!));
  }
}
