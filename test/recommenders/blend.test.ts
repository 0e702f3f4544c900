import assert from "node:assert/strict";
import { foldAt, foldsOf } from "../../src/corpus/folds.js";
import { advisorsOf } from "../../src/corpus/links.js";
import { viewCorpus } from "../../src/corpus/view.js";
import { Random } from "../../src/math/random.js";
import { denseOf } from "../../src/math/scores.js";
import { topK } from "../../src/math/top-k.js";
import { blend } from "../../src/recommenders/blend/blend.js";
import { membershipOf } from "../../src/recommenders/membership.js";
import { centroid } from "../../src/recommenders/signals/centroid.js";
import { TASKS } from "../../src/recommenders/tasks.js";
import { pose, rankerOf } from "../../src/recommenders/trials.js";
import { college, names, SOIL, trainedCollege } from "../support/college.js";
import { inventedName, topicWords, viewOf } from "../support/invented.js";
import { assertClose } from "../support/matrices.js";

const random = new Random(5);
const TOPICS = 6;
/** In each topic, one advisor hands over to another in 2018. */
const THESES = Array.from({ length: 480 }, (_, at) => {
  const [topic, year] = [at % TOPICS, 2005 + Math.floor(at / 30)];
  const advisor = inventedName(topic + (year >= 2018 ? TOPICS : 0));
  return { id: `${at}`, title: topicWords(topic, 8, random), year, advisors: [advisor] };
});

const supervised = (view) => membershipOf(view, advisorsOf, { halfLifeYears: 1, leastWeight: 1 });
const byText = centroid(supervised);
const noise = {
  train: (view) => ({ ...supervised(view), parts: { size: supervised(view).candidates.length } }),
  load: ({ size }) => ({ score: () => Float32Array.from({ length: size }, () => random.next()) }),
};
const { cases } = TASKS.supervisors;

describe("a blend", () => {
  let site, view;
  before(async () => {
    site = await college(THESES);
    view = await viewCorpus(site.store, () => true);
  });

  it("learns from the latest years that the current advisor beats the one with more theses", async () => {
    const { trained } = await site.train({ only: "supervisors" });
    const { value, baseline } = trained[0].assessment;
    assert.ok(value > baseline.value, JSON.stringify(trained));
    const answer = await (await site.open()).recommend("supervisors", { title: topicWords(2, 8) });
    assert.deepEqual(names(answer).slice(0, 2), [inventedName(2 + TOPICS), inventedName(2)]);
  });

  it("learns to disregard a member that it was told to trust", async () => {
    const members = {
      text: { method: byText, reads: "text", weight: 0.1 },
      noise: { method: noise, reads: "text", weight: 2 },
    };
    const shareOnTopic = async (method) => {
      const { model } = await rankerOf(method, view);
      let right = 0;
      for (const { key } of view.works.slice(-30)) {
        const question = await pose({ work: key }, view);
        const [best] = topK(await model.score(question), 1);
        const own = await (await rankerOf(byText, view)).model.score(question);
        if (denseOf(own)[best] > 0) right++;
      }
      return right / 30;
    };
    assert.ok((await shareOnTopic(blend(members, () => []))) < 0.7);
    assert.equal(await shareOnTopic(blend(members, cases)), 1);
  });

  it("drops meaning that adds nothing to the words, and keeps it for queries without any", async () => {
    const members = {
      text: { method: byText, reads: "text", weight: 1 },
      noise: { method: noise, reads: "meaning", weight: 1 },
    };
    const { weightings } = (await blend(members, cases).train(view)).parts.blend;
    const ignored = (...inputs) => weightings.find((each) => `${each.inputs}` === `${inputs}`).ignores;
    assert.deepEqual([ignored("text", "meaning"), ignored("meaning")], [["meaning"], []]);
  });

  it("gives probabilities, none of them to a barred candidate", async () => {
    const { model } = await rankerOf(TASKS.supervisors.methods.blend, view);
    const question = await pose({ work: view.works[0].key }, view);
    const [best, second] = topK(await model.score(question), 2);
    const scores = denseOf(await model.score(question, [best]));
    assert.deepEqual([scores[best], topK(scores, 1)], [0, [second]]);
    assertClose([scores.reduce((sum, each) => sum + each)], [1]);
  });

  it("is the same for the same data", async () => {
    const train = async () => TASKS.supervisors.methods.blend.train(await viewCorpus(site.store, () => true));
    assert.deepEqual(await train(), await train());
  });

  it("lets its members answer by name", async () => {
    const alone = await college();
    await alone.train({ method: "text" });
    const ask = async (each) => (await each.open()).recommend("venues", { ...SOIL, method: "text" });
    assert.deepEqual(await ask(await trainedCollege()), await ask(alone));
  });

  describe("holds out", () => {
    it("the latest years, and then those before", () => {
      const folds = foldsOf(view).map((build) => build());
      const yearsOf = ({ past, later }) => [past.latestYear, ...new Set(later.map(({ year }) => year))];
      assert.deepEqual(folds.slice(0, 2).map(yearsOf), [
        [2019, 2020],
        [2018, 2019],
      ]);
    });

    it("works at random where there are no dates", async () => {
      const undated = await viewOf(THESES.slice(0, 50).map((thesis) => ({ ...thesis, year: undefined })));
      const folds = foldsOf(undated).map((build) => build());
      assert.equal(new Set(folds.flatMap(({ later }) => later.map(({ key }) => key))).size, 50);
      for (const { past, later } of folds) assert.ok(later.every((work) => !past.works.includes(work)));
    });

    it("so that the past is as if the later works had never been read", async () => {
      const { store } = await college();
      const whole = await viewCorpus(store, () => true);
      const { past } = foldAt(whole, 2021);
      const direct = await viewCorpus(store, ({ year }) => year < 2021);
      assert.deepEqual(past.index.terms.toSorted(), direct.index.terms.toSorted());
      const asked = { work: whole.works.at(-1).key };
      assertClose((await pose(asked, past)).similarities, (await pose(asked, direct)).similarities);
    });
  });
});
