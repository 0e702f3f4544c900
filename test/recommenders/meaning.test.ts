import assert from "node:assert/strict";
import definition from "../../models/encoder.json" with { type: "json" };
import { advisorsOf } from "../../src/corpus/links.js";
import { addTo, dot, rounded, unit } from "../../src/math/dense.js";
import { Random } from "../../src/math/random.js";
import { learnWeights, weightsFor } from "../../src/recommenders/blend/weights.js";
import { closestFew, profile } from "../../src/recommenders/meaning/signals.js";
import { spaceOf } from "../../src/recommenders/meaning/space.js";
import { membershipOf } from "../../src/recommenders/membership.js";
import { Question } from "../../src/recommenders/question.js";
import { rankerOf } from "../../src/recommenders/trials.js";

const DIMENSIONS = 24;
const ADVISORS = 40;
const random = new Random(1);
const noise = (spread = 1) => Float32Array.from({ length: DIMENSIONS }, () => spread * (random.next() - 0.5));
const topics = Array.from({ length: ADVISORS }, () => noise());

function thesisOf(advisor) {
  const vector = noise(0.3);
  addTo(vector, topics[advisor]);
  return unit(vector);
}

// More works than one block of the search holds.
const vectors = Array.from(
  { length: 4100 },
  (_, key) => rounded(thesisOf(key % ADVISORS), DIMENSIONS).levels,
);
const view = {
  latestYear: 2020,
  works: vectors.map((_, key) => ({ key, year: 2020, links: { advisors: [key % ADVISORS], cites: [] } })),
  embeddings: {
    encoder: "made-up",
    dimensions: DIMENSIONS,
    ofWork: (key) => vectors[key],
    ofText: async () => unit(noise()),
  },
};
const supervised = (each) => membershipOf(each, advisorsOf, { halfLifeYears: 5, leastWeight: 0 });

function assertNear(found, expected) {
  assert.equal(found.length, expected.length);
  expected.forEach((value, at) => assert.ok(Math.abs(found[at] - value) < 0.03, `${found[at]} for ${value}`));
}

describe("the space of a site's works", () => {
  let space, question, points, cosines;
  const own = (values, advisor) => values.filter((_, key) => key % ADVISORS === advisor);
  const scoresOf = async (method) => (await rankerOf(method(supervised), view)).model.score(question);

  before(async () => {
    space = await spaceOf(view);
    const embedding = thesisOf(7);
    question = new Question(undefined, { text: {} }, { space, embed: async () => embedding });
    const point = await space.place([embedding]);
    points = await Promise.all(vectors.map((vector) => space.place([unit(vector)])));
    cosines = points.map((each) => dot(each, point));
  });

  it("is searched as a loop over unrounded points would search it", async () => {
    assertNear((await question.interpret()).cosines, cosines);
  });

  it("scores a profile by the cosine with the mean of its works", async () => {
    const expected = topics.map((_, advisor) => {
      const sum = new Float32Array(DIMENSIONS);
      for (const point of own(points, advisor)) addTo(sum, point);
      return Math.max(0, dot(unit(sum), question.meaning.point));
    });
    assertNear(await scoresOf(profile), expected);
  });

  it("scores the closest few works of each candidate", async () => {
    const exact = [...(await question.interpret()).cosines];
    const closest = topics.map((_, advisor) =>
      own(exact, advisor)
        .sort((a, b) => b - a)
        .slice(0, 3),
    );
    const expected = closest.map((few) => few.reduce((sum, cosine) => sum + Math.max(0, cosine) ** 2, 0));
    assertNear(await scoresOf(closestFew), expected);
  });

  it("places a history amid its works, and gives no weight to those withheld", async () => {
    const given = { history: [3, 43], withheld: [83] };
    const found = (await new Question(undefined, given, { space }).interpret()).cosines;
    assert.deepEqual([found[83], found[123] > 0.8, found[124] < 0.5], [0, true, true]);
  });

  it("keeps fewer dimensions on a site too large to search them all quickly", async () => {
    const { search } = definition;
    const usual = { ...search };
    Object.assign(search, { mostValues: 4100 * 12, leastDimensions: 1 });
    const smaller = await spaceOf({ ...view }).finally(() => Object.assign(search, usual));
    const found = await smaller.cosines(await smaller.place([unit(vectors[7])]));
    assert.equal(smaller.dimensions, 12);
    assert.equal(found.indexOf(Math.max(...found)), 7);
    assert.ok(dot(unit(found), unit(await space.cosines(points[7]))) > 0.9);
  });
});

describe("meaning in a blend", () => {
  const members = [
    { reads: "text", weight: 1 },
    { reads: "meaning", weight: 1 },
  ];

  /** Cases among ten candidates, in which words have a hint of the right one, and meaning has one this strong. */
  function inputsKept(hint) {
    const draws = new Random(1);
    const shortlist = [...Array(10).keys()];
    const opinion = (strength) => {
      const scores = Float32Array.from(shortlist, (at) => draws.next() + (at === 0 ? strength : 0));
      return { nominees: shortlist, scores, best: Math.max(...scores) };
    };
    const shape = { inputs: ["text", "meaning"], isBrief: false };
    const rehearsals = Array.from({ length: 100 }, () => ({
      ...shape,
      shortlist,
      opinions: [opinion(0.5), opinion(hint)],
      right: [0],
    }));
    return weightsFor(shape, members, learnWeights(rehearsals, members).weightings).inputs;
  }

  it("is kept beside words where held-out cases gain by it", () =>
    assert.deepEqual(inputsKept(0.5), ["text", "meaning"]));
  it("is left out where they do not", () => assert.deepEqual(inputsKept(0), ["text"]));
});
