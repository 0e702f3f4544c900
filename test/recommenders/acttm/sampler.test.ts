import assert from "node:assert/strict";
import { commonest } from "../../../src/common/collections.js";
import { BETA } from "../../../src/math/lda.js";
import { Random } from "../../../src/math/random.js";
import { incidenceOf } from "../../../src/math/sparse.js";
import { ActtmSampler } from "../../../src/recommenders/acttm/sampler.js";
import { timelineOf, trendOf, UNDATED } from "../../../src/recommenders/acttm/trends.js";
import { assertClose } from "../../support/matrices.js";

const range = (length) => [...Array(length).keys()];

/** From a list of { words, authors, period }, with every token assigned at random. */
function setUp(list, shape, periods) {
  const random = new Random(2);
  const tokens = list.flatMap((paper) => paper.words.map((word) => ({ ...paper, word })));
  let end = 0;
  const papers = {
    starts: Int32Array.of(0, ...list.map(({ words }) => (end += words.length))),
    words: Int32Array.from(tokens, ({ word }) => word),
    vocabulary: 1 + Math.max(...tokens.map(({ word }) => word)),
    writers: incidenceOf(
      list.map(({ authors }) => authors),
      1 + Math.max(...list.flatMap(({ authors }) => authors)),
    ),
    periodOf: Int32Array.from(list, ({ period }) => period),
    periods,
  };
  const assignments = {
    authorOf: Int32Array.from(tokens, ({ authors }) => random.pick(authors)),
    communityOf: Uint8Array.from(tokens, () => random.below(shape.communities)),
    topicOf: Uint8Array.from(tokens, () => random.below(shape.topics)),
  };
  return { tokens, papers, assignments };
}

/** The paper's sampler: author, community and topic drawn at once, with every count taken afresh. */
function plainSweep({ tokens, papers, assignments }, { communities, topics, lambda, alpha }, trends, random) {
  const { authorOf, communityOf, topicOf } = assignments;
  tokens.forEach(({ word, authors, period }, token) => {
    const others = range(tokens.length).filter((other) => other !== token);
    const smoothed = (given, also, prior, kinds) => {
      const all = others.filter(given);
      return (all.filter(also).length + prior) / (all.length + kinds * prior);
    };
    const weightOf = (x, c, k) =>
      smoothed(
        (t) => authorOf[t] === x,
        (t) => communityOf[t] === c,
        lambda,
        communities,
      ) *
      smoothed(
        (t) => communityOf[t] === c,
        (t) => topicOf[t] === k,
        alpha,
        topics,
      ) *
      smoothed(
        (t) => topicOf[t] === k,
        (t) => tokens[t].word === word,
        BETA,
        papers.vocabulary,
      ) *
      (period === UNDATED ? 1 : trends[k][period]);
    const choices = authors.flatMap((x) =>
      range(communities).flatMap((c) => range(topics).map((k) => ({ x, c, k, weight: weightOf(x, c, k) }))),
    );
    let rest = random.next() * choices.reduce((sum, { weight }) => sum + weight, 0);
    const { x, c, k } = choices.find(({ weight }) => (rest -= weight) <= 0);
    [authorOf[token], communityOf[token], topicOf[token]] = [x, c, k];
  });
}

/** How often each token has the first topic, and each two share an author, a community, a topic, and both of those. */
function habitsOf({ authorOf, communityOf, topicOf }, sweep, sweeps) {
  const pairs = range(topicOf.length).flatMap((a) => range(a).map((b) => [a, b]));
  const means = new Float64Array(topicOf.length + 4 * pairs.length);
  for (let done = 0; done < sweeps; done++) {
    sweep();
    const shared = pairs.flatMap(([a, b]) => {
      const [author, community, topic] = [authorOf, communityOf, topicOf].map((of) => of[a] === of[b]);
      return [author, community, topic, community && topic];
    });
    [...topicOf]
      .map((topic) => topic === 0)
      .concat(shared)
      .forEach((holds, at) => (means[at] += holds / sweeps));
  }
  return means;
}

describe("the ACTTM sampler", () => {
  it("settles in the same distribution as the plain joint sampler", () => {
    const shape = { communities: 2, topics: 3, lambda: 0.3, alpha: 0.4 };
    const list = [
      { words: [0, 1], authors: [0], period: 0 },
      { words: [0, 2], authors: [0, 1], period: 1 },
      { words: [3], authors: [1, 2], period: UNDATED },
    ];
    const trends = [
      [1.6, 0.4],
      [0.5, 1.5],
      [1, 1],
    ].map((densities) => Float64Array.from(densities));
    const [fast, plain, random] = [setUp(list, shape, 2), setUp(list, shape, 2), new Random(9)];
    const sampler = Object.assign(new ActtmSampler(fast.papers, shape, fast.assignments), { trends });
    assertClose(
      habitsOf(sampler.assignments, () => sampler.sweep(), 40_000),
      habitsOf(plain.assignments, () => plainSweep(plain, shape, trends, random), 20_000),
      0.03,
    );
  });

  it("recovers planted communities, topics and time trends", () => {
    // Made up: community c has authors 4c to 4c + 3, and topics 2c, which fades, and 2c + 1, which rises.
    const [shape, periods, random] = [
      { communities: 3, topics: 6, lambda: 0.5, alpha: 0.5 },
      10,
      new Random(4),
    ];
    const list = range(600).map((at) => {
      const [community, period] = [at % 3, Math.floor(at / 60)];
      const topic = () => 2 * community + Number(random.next() < (period + 0.5) / periods);
      const authors = [...new Set(range(2).map(() => 4 * community + random.below(4)))];
      return { words: range(20).map(() => 8 * topic() + random.below(8)), authors, period };
    });
    const { tokens, papers, assignments } = setUp(list, shape, periods);
    // From pure chance one run in three ends in a local optimum, which is why training starts from LDA.
    // Here a tenth of the tokens are told their topic, and none its community or author.
    for (let token = 0; token < tokens.length; token += 10)
      assignments.topicOf[token] = tokens[token].word >> 3;
    const sampler = new ActtmSampler(papers, shape, assignments);
    for (let sweep = 0; sweep < 300; sweep++) {
      sampler.sweep();
      sampler.refitTrends();
    }

    /** The label that most tokens of each planted group got. Each group has its own, and nine in ten agree. */
    function labelsOf(groups, groupOf, labelOf) {
      const labels = range(groups).map((group) => {
        const given = [...labelOf].filter((_, token) => groupOf(tokens[token]) === group);
        const label = commonest(given);
        assert.ok(given.filter((each) => each === label).length > 0.9 * given.length);
        return label;
      });
      assert.equal(new Set(labels).size, groups);
      return labels;
    }
    labelsOf(3, ({ authors }) => authors[0] >> 2, sampler.assignments.communityOf);
    labelsOf(6, ({ word }) => word >> 3, sampler.assignments.topicOf).forEach((label, topic) => {
      const rising = range(periods).map((period) => (2 * (period + 0.5)) / periods);
      assertClose(sampler.trends[label], topic % 2 ? rising : rising.reverse(), 0.3);
    });
  });
});

describe("a topic's trend", () => {
  it("is flat for even use, for no use and for a corpus of one year", () => {
    for (const counts of [[5, 5, 5, 5], [0, 0, 0], [7]])
      assertClose(
        trendOf(Float64Array.from(counts)),
        counts.map(() => 1),
      );
  });

  it("stays finite for a topic of one year", () => {
    assertClose(trendOf(Float64Array.of(0, 0, 9, 0, 0)), [0, 0, 5, 0, 0], 0.1);
  });

  it("is not squeezed by a mistyped year", () => {
    const works = range(400).map((at) => ({ year: 2000 + (at % 10) }));
    const { periods, periodOf } = timelineOf([...works, { year: 2109 }, {}]);
    assert.deepEqual([periods, ...[2003, 2109, undefined].map(periodOf)], [10, 3, UNDATED, UNDATED]);
  });
});
