import assert from "node:assert/strict";
import { college, names } from "../support/college.js";
import { topicWords } from "../support/invented.js";
import { JOURNALS, PRESS_WORKS } from "../support/press.js";
import { importVenues } from "../venues/catalogue.js";

describe("a one-line scope", () => {
  let plugin, trained;
  before(async () => {
    const site = await college(PRESS_WORKS);
    await importVenues(site, [{ name: "Bee Letters", scope: "Honey, hives, queens and colonies" }]);
    trained = [];
    for (const only of ["venues", "related"]) trained.push(...(await site.train({ only })).trained);
    plugin = await site.open();
  });

  it("does not outweigh a venue's papers by two stray words", async () => {
    const answer = await plugin.recommend("venues", { title: `${topicWords(2, 2)} of the queen's colonies` });
    assert.equal(names(answer)[0], JOURNALS[2]);
  });

  it("wins a text that is about it, as a fair fit at best", async () => {
    const { results, confidence } = await plugin.recommend("venues", {
      title: "Honey, queens and colonies in urban hives",
    });
    assert.deepEqual([results[0].name, results[0].fit, confidence], ["Bee Letters", "fair", "high"]);
  });

  it("is evidence for a venue with papers only if more than a stray word matches", async () => {
    const site = await college(PRESS_WORKS);
    await importVenues(site, [{ name: JOURNALS[2], scope: "Honey, hives, queens and colonies" }]);
    await site.train({ only: "venues" });
    const own = await site.open();
    const isCited = async (title) => {
      const { results } = await own.recommend("venues", { title });
      return results
        .find(({ name }) => name === JOURNALS[2])
        .evidence.some(({ kind }) => kind === "statement");
    };
    assert.equal(await isCited("Honey, queens and colonies in urban hives"), true);
    const many = [0, 1, 2].map((topic) => topicWords(topic, 40)).join(" ");
    assert.equal(await isCited(`${many} colonies`), false);
  });

  it("is not counted as a work", () => {
    assert.deepEqual(
      trained.map(({ works, candidates }) => [works, candidates]),
      [
        [PRESS_WORKS.length, JOURNALS.length + 1],
        [PRESS_WORKS.length, PRESS_WORKS.length],
      ],
    );
  });
});
