// What people can read of a fitted ACTTM: the words of each community and topic, and each topic's course over time.
import { isStatement } from "../../corpus/statements.js";
import type { CorpusView } from "../../corpus/view.js";
import {
  heightOf,
  incidenceOf,
  multiply,
  perRowSum,
  rowOf,
  rowSums,
  transpose,
  type SparseMatrix,
} from "../../math/sparse.js";
import { topK } from "../../math/top-k.js";
import { wordsForTerms } from "../../text/spellings.js";
import type { Method, Model } from "../contract.js";
import { acttmOf } from "./fit.js";
import type { Network } from "./ranking.js";
import { networkIn } from "./recommender.js";
import { timelineOf, UNDATED } from "./trends.js";

const WORDS = 10;
/** A community's topics are those with at least this share of it. */
const TOPICS = { most: 6, leastShare: 0.04 };
/** How far a word's frequency in the whole corpus counts against it, as in Sievert and Shirley's relevance. */
const DISTINCTIVENESS = 0.6;
/** Numbers, and scraps such as "et" and "al". */
const SAYS_NOTHING = /^(\P{L}+|[a-z]{2})$/u;
const MOST_SPANS = 30;

export interface Word {
  term: number;
  spelling: string;
}

export interface Atlas {
  /** First and last year of each stretch of time: single years, unless there are too many. */
  spans: [number, number][];
  /** `shares` are of all works in each span, and null where it has none. */
  topics: { words: Word[]; shares: (number | null)[] }[];
  communities: { words: Word[]; topics: { topic: number; share: number }[] }[];
}

export interface MappedModel extends Model {
  atlas: Atlas;
  network: Network;
}

/** The same method, whose model can also be looked into. */
export function withAtlas(method: Method): Method {
  return {
    ...method,
    async train(view) {
      const trained = await method.train(view);
      return { ...trained, parts: { ...trained.parts, atlas: await atlasOf(view) } };
    },
    load: async (parts): Promise<MappedModel> => ({
      ...(await method.load(parts)),
      atlas: parts.atlas as Atlas,
      network: networkIn(parts),
    }),
  };
}

async function atlasOf(view: CorpusView): Promise<Atlas> {
  const { works, topics, wordCounts } = acttmOf(view);
  const communityTopics = perRowSum(multiply(transpose(works), topics));
  const topicWords = perRowSum(transpose(wordCounts));
  const frequencies = rowSums(wordCounts);
  const telling = (words: SparseMatrix): number[][] =>
    Array.from({ length: heightOf(words) }, (_, row) => {
      const { indices, values } = rowOf(words, row);
      const relevance = values.map((share, at) => share / frequencies[indices[at]!]! ** DISTINCTIVENESS);
      return topK(relevance, WORDS).map((at) => indices[at]!);
    });
  const ofTopics = telling(topicWords);
  const ofCommunities = telling(multiply(communityTopics, topicWords));
  const spellings = await wordsForTerms(view, [ofTopics, ofCommunities].flat(2));
  const spelled = (terms: number[]): Word[] =>
    terms
      .map((term) => ({ term, spelling: spellings.get(term)! }))
      .filter(({ spelling }) => !SAYS_NOTHING.test(spelling));

  const { spans, shares } = coursesOf(view, topics);
  return {
    spans,
    topics: ofTopics.map((terms, topic) => ({ words: spelled(terms), shares: shares[topic]! })),
    communities: ofCommunities.map((terms, community) => {
      const { indices, values } = rowOf(communityTopics, community);
      const main = topK(values, TOPICS.most).map((at) => ({ topic: indices[at]!, share: values[at]! }));
      return { words: spelled(terms), topics: main.filter(({ share }) => share >= TOPICS.leastShare) };
    }),
  };
}

/** What was observed, rather than the Beta density, which cannot show that a topic came back. */
function coursesOf(
  { works }: CorpusView,
  topics: SparseMatrix,
): Pick<Atlas, "spans"> & { shares: (number | null)[][] } {
  const real = works.map(({ key, year }) => ({ year: isStatement(key) ? undefined : year }));
  const { firstYear, periods, periodOf } = timelineOf(real);
  const length = Math.max(1, Math.ceil(periods / MOST_SPANS));
  const spans = Array.from({ length: Math.ceil(periods / length) }, (_, span): [number, number] => [
    firstYear + span * length,
    firstYear + Math.min(periods, (span + 1) * length) - 1,
  ]);
  const spanOf = real.map(({ year }) =>
    periodOf(year) === UNDATED ? [] : [Math.floor(periodOf(year) / length)],
  );
  const bySpan = perRowSum(multiply(transpose(incidenceOf(spanOf, spans.length)), topics));
  const shares = Array.from({ length: topics.width }, (_, topic) =>
    spans.map((_, span) => {
      const { indices, values } = rowOf(bySpan, span);
      return indices.length > 0 ? (values[indices.indexOf(topic)] ?? 0) : null;
    }),
  );
  return { spans, shares };
}
