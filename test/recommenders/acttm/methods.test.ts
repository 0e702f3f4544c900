import assert from "node:assert/strict";
import parameters from "../../../models/acttm.json" with { type: "json" };
import { viewCorpus } from "../../../src/corpus/view.js";
import { rowSums } from "../../../src/math/sparse.js";
import { topK } from "../../../src/math/top-k.js";
import { diversityOf, paperAttributes } from "../../../src/recommenders/acttm/attributes.js";
import { acttmOf } from "../../../src/recommenders/acttm/fit.js";
import { AUTHOR_METHODS, PAPER_METHODS } from "../../../src/recommenders/acttm/methods.js";
import { authorLayerOf, authorshipOf, citationsReceived } from "../../../src/recommenders/acttm/network.js";
import { sampleOf } from "../../../src/recommenders/acttm/sample.js";
import { Question } from "../../../src/recommenders/question.js";
import { rankerOf } from "../../../src/recommenders/trials.js";
import { college, LINKED_WORKS } from "../../support/college.js";
import { GUILD_WORKS, GUILDS } from "../../support/guilds.js";
import { assertClose, dense, product, transposed } from "../../support/matrices.js";

const viewOf = async (works) => viewCorpus((await college(works)).store, () => true);
const rowOf = (id) => GUILD_WORKS.findIndex((work) => work.id === id);
const guildsOf = (ids) => [...new Set(ids.map((id) => id.split("-")[0]))].sort();

/** The best candidates for a reader of these works. `barred` holds places among the candidates. */
async function best(method, view, history, { breadth, barred = [] } = {}) {
  const { candidates, model } = await rankerOf(method, view);
  const scores = await model.score(
    new Question(view.index, { history: history.map(rowOf), breadth }),
    barred,
  );
  return topK(scores, 200).map((place) => ({ place, id: candidates[place] }));
}
const papersFor = async (...asked) => (await best(...asked)).map(({ place }) => GUILD_WORKS[place].id);

describe("the bilayer network", () => {
  it("joins authors by the citations between their works, less self-citations", async () => {
    const view = await viewOf(LINKED_WORKS);
    const writers = dense(authorshipOf(view).writers);
    const cites = LINKED_WORKS.map(({ references }) =>
      LINKED_WORKS.map(({ id }) => Number(references.includes(id))),
    );
    const layer = product(product(transposed(writers), cites), writers).map((row, author) =>
      row.with(author, 0),
    );
    assertClose(
      dense(authorLayerOf(view)),
      layer.map((row, a) => row.map((weight, b) => weight + layer[b][a])),
    );
    assertClose(
      citationsReceived(view),
      transposed(layer).map((column) => column.reduce((a, b) => a + b)),
    );
  });

  it("takes a work with 3,000 authors as one node", async () => {
    const view = await viewOf(LINKED_WORKS);
    const crowd = Array.from({ length: 3000 }, (_, at) => 1000 + at);
    const crowded = {
      ...view,
      works: view.works.map((work) => ({ ...work, links: { ...work.links, authors: crowd } })),
    };
    assert.equal(authorLayerOf(crowded).width, LINKED_WORKS.length);
    assert.match(AUTHOR_METHODS.acttm.obstacle(crowded), /large collaborations/);
  });
});

describe("the community recommenders", () => {
  let view;
  before(async () => (view = await viewOf(GUILD_WORKS)));
  const changed = (links) => ({
    ...view,
    works: view.works.map((work) => ({ ...work, links: { ...work.links, ...links } })),
  });

  for (const [name, method] of Object.entries(PAPER_METHODS)) {
    it(`${name} keeps to the reader's community, and puts its classic first`, async () => {
      const papers = await papersFor(method, view, ["star-1", "star-2", "star-3"]);
      assert.deepEqual(guildsOf(papers), ["star"]);
      assert.equal(
        papers.find((id) => !/-[123]$/.test(id)),
        "star-0",
      );
    });
  }

  for (const [name, method] of Object.entries(AUTHOR_METHODS)) {
    it(`${name} puts the community's most cited author first, unless they are barred`, async () => {
      const authors = await best(method, view, ["poem-30"]);
      const names = await Promise.all(authors.map(({ id }) => view.archive.name(id)));
      assert.equal(names[0], GUILDS.poem.authors[0]);
      assert.deepEqual(names.toSorted(), GUILDS.poem.authors);
      assert.deepEqual(
        await best(method, view, ["poem-30"], { barred: [authors[0].place] }),
        authors.slice(1),
      );
    });
  }

  it("reach a reader's lesser interests only with breadth", async () => {
    const history = ["soil-1", "soil-2", "poem-3"];
    assert.deepEqual(guildsOf(await papersFor(PAPER_METHODS.acttm, view, history, { breadth: 0 })), ["soil"]);
    assert.deepEqual(guildsOf(await papersFor(PAPER_METHODS.acttm, view, history, { breadth: 1 })), [
      "poem",
      "soil",
    ]);
  });

  it("abstain without a history", async () => {
    const { model } = await rankerOf(PAPER_METHODS.acttm, view);
    assert.equal(await model.score(new Question(view.index, {})), undefined);
  });

  it("work with no references, and with no authors", async () => {
    for (const bare of [changed({ cites: [] }), changed({ cites: [], authors: [] })]) {
      assert.ok(!PAPER_METHODS.acttm.obstacle(bare));
      assert.match(PAPER_METHODS["link-communities"].obstacle(bare), /no work cites/);
      const papers = await papersFor(PAPER_METHODS.acttm, bare, ["soil-1"]);
      assert.ok(papers.length <= 50 && GUILD_WORKS.slice(0, 20).every(({ id }) => papers.includes(id)));
    }
  });

  it("learn from a sample of a large site, and fold in the rest", async () => {
    const usual = parameters.sample.works;
    const large = { ...view };
    parameters.sample.works = 60;
    try {
      assert.equal(sampleOf(large).rows.length, 60);
    } finally {
      parameters.sample.works = usual;
    }
    assertClose(
      rowSums(acttmOf(large).works),
      GUILD_WORKS.map(() => 1),
      0.05,
    );
    const papers = await papersFor(PAPER_METHODS.acttm, large, ["poem-1"]);
    assert.deepEqual([papers.length, guildsOf(papers)], [40, ["poem"]]);
  });

  it("lift what three readers used, but not what two did", async () => {
    const [liked, rare] = ["star-39", "star-38"].map((id) => view.works[rowOf(id)].key);
    const read = { ...view, histories: [[liked, rare], [liked, rare], [liked]] };
    assertClose(
      paperAttributes(read, acttmOf(view)).popularity,
      GUILD_WORKS.map(({ id }) => Number(id === "star-39")),
    );
    assert.deepEqual((await papersFor(PAPER_METHODS.acttm, read, ["star-39"])).slice(0, 2).sort(), [
      "star-0",
      "star-39",
    ]);
  });

  it("give the same model for the same data", () => {
    assert.deepEqual(acttmOf({ ...view }), acttmOf(view));
  });
});

describe("diversity", () => {
  it("grows with the kinds covered and with evenness", () => {
    const of = (...weights) => diversityOf(Float32Array.from(weights), 4, 0.8);
    assertClose([of(), of(5), of(3, 1), of(1, 1, 1, 1)], [0, 0, 0.4 * 0.5, 0.6 * 0.75 + 0.4]);
  });
});

describe("the number of communities", () => {
  it("is that of the departments, as far as each is left fifty works", async () => {
    const works = Array.from({ length: 300 }, (_, at) => ({
      id: `work-${at}`,
      title: `Soil of plot ${at}`,
      department: `Department ${at % 8}`,
    }));
    assert.equal(sampleOf(await viewOf(works)).communities, 6);
  });
});
