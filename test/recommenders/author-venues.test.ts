import assert from "node:assert/strict";
import fc from "fast-check";
import { denseOf } from "../../src/math/scores.js";
import { topK } from "../../src/math/top-k.js";
import { friends, plainWalk, topics } from "../../src/recommenders/author-venues/baselines.js";
import { networkOf } from "../../src/recommenders/author-venues/network.js";
import { paveWith } from "../../src/recommenders/author-venues/pave.js";
import { movesIn } from "../../src/recommenders/author-venues/signals.js";
import { TIMELESS } from "../../src/recommenders/membership.js";
import { pose, rankerOf } from "../../src/recommenders/trials.js";
import { viewOf } from "../support/invented.js";
import { assertClose, dense, transposed } from "../support/matrices.js";
import { PRESS_WORKS } from "../support/press.js";

const EXACT = { tolerance: 1e-9, venueTolerance: 1e-9 };
const PEOPLE = [0, 1, 2, 3, 4, 5];

/** The links of some works, which is all that the network is made of. Venues have ids from 100. */
const linked = (papers) => ({
  latestYear: 2020,
  works: papers.map(([venue, authors, year = 2020], key) => ({
    key,
    year,
    links: { venue: 100 + venue, authors },
  })),
});

async function scoresOf(method, view, authors) {
  const { candidates, model } = await rankerOf(method, view);
  const scores = denseOf(await model.score({ given: { authors } }));
  return Object.fromEntries([...candidates].map((id, at) => [id - 100, scores[at]]));
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const perSum = (row) => row.map((cell) => cell / (sum(row) || 1));

/** x = restart + damping · x · steps, by Gauss-Jordan elimination. */
function solve(steps, restart, damping) {
  const rows = transposed(steps).map((row, at) => [
    ...row.map((cell, to) => Number(at === to) - damping * cell),
    restart[at],
  ]);
  rows.forEach((_, at) => {
    rows[at] = rows[at].map((cell) => cell / rows[at][at]);
    rows.forEach((row, other) => {
      if (other !== at) rows[other] = row.map((cell, column) => cell - row[at] * rows[at][column]);
    });
  });
  return rows.map((row) => row.at(-1));
}

/** Equations 6 and 7 of the paper, over the people and then the venues that are used. */
function networkByHand(papers, weigh) {
  const people = PEOPLE.slice(0, 1 + Math.max(...papers.flatMap(([, authors]) => authors)));
  const venues = [...new Set(papers.map(([venue]) => venue))];
  const nodes = [
    ...people.map(
      (person) =>
        ([, authors]) =>
          authors.includes(person),
    ),
    ...venues.map(
      (venue) =>
        ([own]) =>
          own === venue,
    ),
  ];
  const isVenue = (node) => node >= people.length;
  const steps = nodes.map((hasFrom, from) =>
    perSum(
      nodes.map((hasTo, to) => {
        const count = from === to ? 0 : papers.filter((paper) => hasFrom(paper) && hasTo(paper)).length;
        return count && weigh(count, isVenue(from) || isVenue(to));
      }),
    ),
  );
  const atVenues = (scores) =>
    Object.values(Object.fromEntries(venues.map((venue, at) => [venue, scores[people.length + at]])));
  return { steps, isVenue, atVenues, startAt: (author) => nodes.map((_, node) => Number(node === author)) };
}

/** Equation 8, among the neighbours that `rivals` sets against each other. */
const levelled = (steps, levels, rivals, floor) =>
  steps.map((row, from) =>
    row.map((chance, to) => {
      const gap = (node) => Math.abs(levels[from] - levels[node]);
      const widest = Math.max(
        0,
        ...row.flatMap((other, node) => (other && rivals(node, to) ? gap(node) : [])),
      );
      return chance && chance * (widest > 1e-7 ? 1 - ((1 - floor) * gap(to)) / widest : 1);
    }),
  );

const byPave = (count, toVenue) => count * (toVenue ? 20 : 1);
const anyPapers = fc.array(fc.tuple(fc.nat(3), fc.subarray(PEOPLE, { minLength: 1 })), {
  minLength: 1,
  maxLength: 10,
});
const PAPERS = [
  [0, [0, 1]],
  [0, [0, 1, 2]],
  [1, [1]],
  [1, [1, 3]],
  [1, [3]],
  [2, [2, 4]],
  [2, [4]],
  [0, [4]],
  [3, [4, 5]],
];

describe("PAVE", () => {
  it("gives what a dense solve gives, with and without its weights and at any damping", () =>
    fc.assert(
      fc.asyncProperty(
        anyPapers,
        fc.boolean(),
        fc.constantFrom(0.2, 0.8),
        async (papers, isPlain, damping) => {
          const [[, [author]]] = papers;
          const { steps, atVenues, startAt } = networkByHand(papers, isPlain ? () => 1 : byPave);
          const factors = isPlain ? { frequency: 0, relation: { venue: 1, coauthor: 1 } } : {};
          const method = paveWith({ ...EXACT, ...factors, damping, level: "none" });
          assertClose(
            Object.values(await scoresOf(method, linked(papers), [author])),
            atVenues(solve(steps, startAt(author), damping)),
          );
        },
      ),
    ));

  it("scales each step by likeness of level, in each reading of the paper", async () => {
    const { steps, isVenue, atVenues, startAt } = networkByHand(PAPERS, byPave);
    const pageRank = solve(
      steps,
      steps.map(() => 0.2 / steps.length),
      0.8,
    );
    let personal = startAt(0);
    for (let step = 0; step < 20; step++) {
      const moving = transposed(step === 0 ? steps : levelled(steps, personal, () => true, 0));
      personal = moving.map(
        (from, node) => 0.8 * sum(from.map((chance, at) => chance * personal[at])) + 0.2 * startAt(0)[node],
      );
    }
    const withinKind = levelled(steps, pageRank, (a, b) => isVenue(a) === isVenue(b), 0.5).map(perSum);
    const expected = {
      global: solve(
        levelled(steps, pageRank, () => true, 0),
        startAt(0),
        0.8,
      ),
      "within-kind": solve(withinKind, startAt(0), 0.8),
      personal,
    };
    for (const [level, scores] of Object.entries(expected)) {
      const served = await scoresOf(paveWith({ ...EXACT, level }), linked(PAPERS), [0]);
      assert.ok(sum(atVenues(scores)) > 0);
      assertClose(perSum(Object.values(served)), perSum(atVenues(scores)), 2e-3);
    }
  });

  it("stays near the exact walk at its default tolerances", async () => {
    const { steps, atVenues, startAt } = networkByHand(PAPERS, () => 1);
    assertClose(
      Object.values(await scoresOf(plainWalk, linked(PAPERS), [0])),
      atVenues(solve(steps, startAt(0), 0.8)),
      0.02,
    );
  });

  it("names the readings when the parameters ask for another", () => {
    assert.throws(
      () => paveWith({ level: "senior" }).train(linked(PAPERS)),
      /no level "senior".*within-kind/,
    );
  });

  it("supports no venue for someone who is not in the network", async () => {
    assert.deepEqual(Object.values(await scoresOf(paveWith(), linked(PAPERS), [77])), [0, 0, 0, 0]);
  });
});

describe("the co-publication network", () => {
  it("links the 3,000 authors of one work to its venue, but not to one another", () => {
    const crowd = Array.from({ length: 3000 }, (_, id) => id);
    const { coauthors, published } = networkOf(
      linked([
        [0, crowd],
        [1, [0, 1]],
      ]),
      TIMELESS,
    );
    assert.deepEqual([coauthors.indices.length, published.indices.length], [2, 3002]);
  });

  it("counts a move when someone first tries a venue, shared among their earlier works", () => {
    const papers = [
      [0, [0, 1], 2010],
      [1, [0], 2011],
      [2, [0], 2020],
      [2, [0, 1], 2020],
    ];
    const [fromFirst, fromSecond, fromThird] = dense(movesIn(linked(papers), Int32Array.of(100, 101, 102)));
    assertClose(
      [fromFirst, fromSecond, fromThird],
      [
        [0, 0.5 ** 4.5, 1.5],
        [0, 0, 0.5],
        [0, 0, 0],
      ],
    );
  });
});

describe("PAVE's baselines", () => {
  it("friends counts the co-authors, and theirs, who have used each venue", async () => {
    // Person 0 has written with 1 and 2, and they with 3 and 4. Person 5 is a step further.
    assert.deepEqual(await scoresOf(friends, linked(PAPERS), [0]), { 0: 3, 1: 2, 2: 2, 3: 1 });
  });

  it("topics puts first the venue whose works are on the author's topics", async () => {
    const view = await viewOf(PRESS_WORKS.slice(0, 100));
    const { candidates, model } = await rankerOf(topics, view);
    for (const { links } of view.works.slice(0, 5)) {
      const history = view.works
        .filter((work) => work.links.authors.includes(links.authors[0]))
        .map(({ key }) => key);
      assert.equal(candidates[topK(await model.score(await pose({ history }, view)), 1)[0]], links.venue);
    }
  });
});
