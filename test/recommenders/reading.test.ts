import assert from "node:assert/strict";
import { denseOf } from "../../src/math/scores.js";
import { itemBased } from "../../src/recommenders/reading/item-based.js";
import { toReadTogether } from "../../src/recommenders/reading/read-together.js";
import { pose, rankerOf } from "../../src/recommenders/trials.js";
import { LINKED_WORKS, names, trainedCollege, WORKS } from "../support/college.js";
import { viewOf } from "../support/invented.js";
import { assertClose, dense, dot, transposed } from "../support/matrices.js";

const sourceIds = ({ results }) => results.map(({ sourceId }) => sourceId);
const cosine = (a, b) => dot(a, b) / (Math.hypot(...a) * Math.hypot(...b) || 1);

describe("filtering by item", () => {
  it("sums each work's cosines with the history, over the reference lists", async () => {
    const view = await viewOf(LINKED_WORKS);
    const citers = view.works.map(({ key }) =>
      view.works.map(({ links }) => Number(links.cites.includes(key))),
    );
    const question = await pose({ history: [1, 2, 8].map((row) => view.works[row].key) }, view);
    assertClose(
      denseOf(await (await rankerOf(itemBased, view)).model.score(question)),
      citers.map((own) => [1, 2, 8].reduce((sum, row) => sum + cosine(own, citers[row]), 0)),
    );
  });

  it("pairs works by their readers only where three or more share them", async () => {
    const view = await viewOf(WORKS);
    const read = [
      [0, 1, 2],
      [0, 1, 2],
      [0, 1, 3],
      [1, 3],
      [3, 1, 4],
    ];
    const histories = read.map((rows) => rows.map((row) => view.works[row].key));
    const readers = transposed(read.map((rows) => view.works.map((_, row) => Number(rows.includes(row)))));
    assertClose(
      dense(toReadTogether({ ...view, histories })),
      readers.map((a) => readers.map((b) => (a !== b && dot(a, b) >= 3 ? cosine(a, b) : 0))),
    );
  });
});

describe("what to read next", () => {
  const unlike = (id, more) => ({ id, title: `Unrelated ${id} matters`, year: 2023, ...more });
  let plugin;
  before(async () => {
    const others = [
      unlike("sequel", { references: ["soil-0"] }),
      unlike("sideline", { authors: ["Abara, Nkem"] }),
    ];
    plugin = await (await trainedCollege([...LINKED_WORKS, ...others])).open();
  });

  it("includes works that share no word with the work, but cite it or share its author", async () => {
    const found = sourceIds(await plugin.recommend("related", { work: "soil-0", limit: 20 }));
    assert.ok(found.includes("sequel") && found.includes("sideline"), `${found}`);
    assert.ok(!found.includes("soil-0") && !found.some((id) => id.startsWith("poem")), `${found}`);
  });

  it("keeps to the reader's field, and never repeats the history", async () => {
    const found = sourceIds(await plugin.recommend("papers", { history: ["poem-2", "poem-3"] }));
    assert.deepEqual(found.toSorted(), ["poem-0", "poem-1", "poem-4", "poem-5"]);
  });

  it("turns from the old and cited to the new as breadth rises", async () => {
    const first = async (breadth) =>
      (await plugin.recommend("papers", { history: ["poem-2", "poem-3"], breadth })).results[0].year;
    assert.ok((await first(0)) < 2020 && (await first(1)) > 2021);
  });

  it("names the authors of the reader's field", async () => {
    const found = names(await plugin.recommend("authors", { history: ["poem-2"] }));
    assert.deepEqual(found.toSorted(), ["Farouk, Samir", "Gallo, Tessa", "Hirano, Umi"]);
  });

  it("needs neither references nor events", async () => {
    const plain = await (await trainedCollege()).open();
    assert.equal(sourceIds(await plain.recommend("papers", { history: ["star-0", "star-1"] }))[0], "star-4");
  });
});
