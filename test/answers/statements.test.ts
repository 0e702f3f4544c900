import assert from "node:assert/strict";
import { importVenues } from "../venues/catalogue.js";
import { college, names } from "../support/college.js";
import { topicWords } from "../support/invented.js";
import { JOURNALS, PRESS_WORKS } from "../support/press.js";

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
