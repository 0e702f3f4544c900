import assert from "node:assert/strict";
import parameters from "../../models/venues.json" with { type: "json" };
import { venueOf } from "../../src/corpus/links.js";
import { viewCorpus } from "../../src/corpus/view.js";
import { rowOf } from "../../src/math/sparse.js";
import { topK } from "../../src/math/top-k.js";
import { membershipOf } from "../../src/recommenders/membership.js";
import { Question } from "../../src/recommenders/question.js";
import { rankerOf } from "../../src/recommenders/trials.js";
import { ManuscriptFeatures } from "../../src/recommenders/venues/manuscript-features.js";
import { MEMBERS } from "../../src/recommenders/venues/members.js";
import { loyaltiesOf } from "../../src/recommenders/venues/signature.js";
import { text } from "../../src/recommenders/venues/text.js";
import { detectLanguages } from "../../src/text/detect-language.js";
import { college, SOIL, WORKS } from "../support/college.js";
import { inventedWord, viewOf } from "../support/invented.js";
import { assertClose, sparse } from "../support/matrices.js";

const detected = (draft) => ({ ...draft, textLanguages: detectLanguages(draft) });

async function scoresOf(method, view, draft) {
  const { candidates, model } = await rankerOf(method, view);
  const scores = await model.score(new Question(view.index, { text: detected(draft) }));
  await model.close?.();
  return { scores, best: candidates[topK(scores, 1)[0]] };
}

describe("the features of the submission paper", () => {
  const PAPERS = [
    ["Soils", "Clay in 1999", "We study earthworms and burrows.", ["Soil Life", "clay"]],
    ["Soils", "Barley", "We study earthworms.", ["soil-life"]],
    ["Stars", "Dwarfs", "We study telescopes and comets.", ["optics"]],
    ["Stars", "Giants", "We study telescopes.", ["Optics"]],
  ].map(([venue, title, abstract, keywords], at) => ({
    id: `${at}`,
    venue,
    title,
    abstract,
    keywords,
    language: "en",
  }));
  const LIMITS = { abstractTermsPerVenue: 1, leastKeywordUses: 2, mostPerField: 100 };
  const learn = (view) =>
    ManuscriptFeatures.learn(
      view,
      membershipOf(view, venueOf, parameters.methods.mlp.recency).members,
      LIMITS,
    );

  let view;
  before(async () => (view = await viewOf(PAPERS)));

  it("are every word of the titles, each venue's most telling words of the abstracts, and whole keywords", async () => {
    const { titleTerms, abstractTerms, keywords } = (await learn(view)).features.vocabulary;
    const spelled = (terms) => [...terms].map((term) => view.index.terms[term]).sort();
    assert.deepEqual(spelled(titleTerms), ["barley", "clay", "dwarf", "giant"]);
    assert.deepEqual(spelled(abstractTerms), ["earthworm", "telescop"]);
    assert.deepEqual(keywords, ["soil life", "optics"]);
  });

  it("are the same for a query as for the work in training", async () => {
    const { features, vectors } = await learn(view);
    for (const [row, { key }] of view.works.entries())
      assert.deepEqual(features.vectorOf(await view.archive.text(key), view.index), rowOf(vectors, row));
  });

  it("stay with their works when one is deleted during training", async () => {
    async function* texts() {
      for await (const each of view.archive.texts()) if (each.key !== view.works[1].key) yield each;
    }
    const { vectors } = await learn({ ...view, archive: { texts } });
    assert.deepEqual(
      [0, 1, 2, 3].map((row) => rowOf(vectors, row).indices.length),
      [2, 0, 3, 3],
    );
  });
});

describe("the members of the venue blend", () => {
  it("find a term loyal when its works share a venue", () => {
    const members = sparse([
      [1, 1, 0, 0],
      [0, 0, 1, 1],
    ]);
    const [loyal, scattered, single] = loyaltiesOf(
      members,
      sparse([
        [1, 1, 1],
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 0],
      ]),
    );
    assertClose([loyal, scattered, single], [1.2 / 0.7, 0.2 / 0.7, 1]);
  });

  it("match a venue's own name, and its language", async () => {
    const view = await viewOf([
      { id: "a", venue: "Journal of Earthworms", title: "The drainage of clay soil after heavy rain" },
      {
        id: "b",
        venue: "Cadernos do Campo",
        title: "A erosão dos solos depois das chuvas de verão no campo",
      },
      { id: "c", venue: "Field Notes", title: "Earthworms in the compost of the barley fields" },
    ]);
    const [first, second] = view.works.map(({ links }) => links.venue);
    assert.equal((await scoresOf(MEMBERS.name.method, view, { title: "Earthworms at night" })).best, first);
    const portuguese = { title: "As chuvas e a erosão não são as mesmas nas regiões do sul" };
    assert.equal((await scoresOf(MEMBERS.language.method, view, portuguese)).best, second);
  });

  it("keep the fitted classifier when a directory adds hundreds of venues with only a scope", async () => {
    const statements = Array.from({ length: parameters.methods.text.mostVenuesToRefine + 1 }, (_, at) => ({
      id: 1000 + at,
      kind: "venue",
      text: { title: `${inventedWord(at)} ${inventedWord(at + 1000)}`, textLanguages: [["en"]] },
    }));
    const { store } = await college(WORKS);
    const [alone, beside] = [
      await viewCorpus(store, () => true),
      await viewCorpus(store, () => true, { statements }),
    ];
    assert.equal((await scoresOf(text, beside, SOIL)).best, (await scoresOf(text, alone, SOIL)).best);
    assert.equal((await scoresOf(text, beside, statements[300].text)).best, 1300);
    // Centroids alone would leave the venues that share no word with the query all level.
    const { scores } = await scoresOf(text, beside, SOIL);
    assert.ok(scores[1] < scores[3] && scores[3] === scores[4]);
  });
});
