import assert from "node:assert/strict";
import supervisors from "../../models/supervisors.json" with { type: "json" };
import venues from "../../models/venues.json" with { type: "json" };
import { advisorsOf, venueOf } from "../../src/corpus/links.js";
import { latestYearOf, viewCorpus } from "../../src/corpus/view.js";
import { rowOf } from "../../src/math/sparse.js";
import { topK } from "../../src/math/top-k.js";
import { membershipOf } from "../../src/recommenders/membership.js";
import { Question } from "../../src/recommenders/question.js";
import { TASKS } from "../../src/recommenders/tasks.js";
import { fitClassifier, text } from "../../src/recommenders/venues/text.js";
import { college, WORKS } from "../support/college.js";
import { assertClose, dense, dot, product, softmax } from "../support/matrices.js";

const viewOf = async (works = WORKS, admits = () => true) => viewCorpus((await college(works)).store, admits);

/** The scores that a method, saved and loaded, gives each work of the view. */
async function scoresOf(method, view) {
  const model = await method.load(method.train(view).parts);
  const scores = [];
  for (const { key } of view.works)
    scores.push(await model.score(new Question(view.index, { text: await view.archive.text(key) })));
  await model.close?.();
  return scores;
}

describe("venues by text", () => {
  it("gives the same scores through ONNX Runtime as in the trainer", async () => {
    const view = await viewOf();
    const classifier = fitClassifier(view, membershipOf(view, venueOf, venues.methods.text.recency).members);
    const served = await scoresOf(text, view);
    assert.equal(served.length, WORKS.length);
    const { weights, bias } = classifier;
    dense(view.vectors).forEach((vector, row) => {
      const logitOf = (own, venue) =>
        own +
        dot(
          vector,
          weights.filter((_, at) => at % bias.length === venue),
        );
      assertClose(served[row], softmax([...bias].map(logitOf)));
    });
  });

  it("gives the same model for the same data", async () => {
    assert.deepEqual(text.train(await viewOf()), text.train(await viewOf()));
  });

  it("holds when there are too many venues to refine", async () => {
    const amount = venues.methods.text.mostVenuesToRefine + 1;
    const works = Array.from({ length: amount }, (_, at) => ({
      id: `${at}`,
      title: `Studies of topic${at}`,
      venue: `Venue v${at}x`,
    }));
    const best = (await scoresOf(text, await viewOf(works))).map((scores) => topK(scores, 1)[0]);
    assert.deepEqual(best, [...works.keys()]);
  });
});

describe("supervisors by centroid", () => {
  it("gives the cosine with each advisor's weighted centroid", async () => {
    const view = await viewOf();
    const vectors = dense(view.vectors);
    const centroids = product(
      dense(membershipOf(view, advisorsOf, supervisors.methods.blend.recency.topics).members),
      vectors,
    );
    const served = await scoresOf(TASKS.supervisors.methods.centroid, view);
    assert.equal(centroids.length, 3);
    vectors.forEach((vector, row) =>
      assertClose(
        served[row],
        centroids.map((each) => dot(each, vector) / Math.hypot(...each)),
      ),
    );
  });
});

describe("a view of the corpus", () => {
  it("knows nothing of later years, not even their words", async () => {
    const view = await viewOf(WORKS, ({ year }) => year < 2020);
    assert.equal(view.works.length, 6);
    assert.equal(view.latestYear, 2019);
    assert.ok(view.index.terms.includes("compost"));
    assert.ok(!view.index.terms.includes("supernova"));
  });

  it("weighs works down by their age in the corpus", async () => {
    const { members } = membershipOf(await viewOf(), venueOf, { halfLifeYears: 1, leastWeight: 0.05 });
    assertClose(rowOf(members, 0).values, [0.05, 1 / 16, 1 / 8, 1 / 4]);
  });

  it("does not take a mistyped year for the present", () => {
    assert.equal(latestYearOf([2018, 2019, 2019, 2109].map((year) => ({ year }))), 2019);
  });
});
