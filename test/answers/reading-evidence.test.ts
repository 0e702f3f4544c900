import assert from "node:assert/strict";
import { LEAST_READERS } from "../../src/answers/evidence/read-with.js";
import { eraseReader } from "../../src/readers/rights.js";
import { LINKED_WORKS, SOIL } from "../support/college.js";
import { readersCollege, reads } from "../support/readers.js";

const reasons = ({ results }, id, kind) =>
  results
    .find(({ sourceId, name }) => (sourceId ?? name) === id)
    .evidence.filter((each) => each.kind === kind)
    .map(({ sourceId, name }) => sourceId ?? name);

/** Beside soil-2, it is the second to cite both soil-0 and soil-1. */
const SURVEY = { id: "survey", title: "A survey of fields", year: 2023, references: ["soil-0", "soil-1"] };
const WORKS = [...LINKED_WORKS, SURVEY];

describe("the evidence for reading", () => {
  let site, plugin;

  before(async () => {
    site = await readersCollege(WORKS);
    const readers = Array.from({ length: LEAST_READERS }, (_, at) => `reader-${at}`);
    await site.record([
      ...readers.flatMap((user) => reads(user, "star-0", "poem-5")),
      ...reads("lone", "poem-0", "soil-5"),
    ]);
    await site.train();
    plugin = await site.open();
  });

  it("names exactly the citations and authors that two related works have", async () => {
    for (const asked of LINKED_WORKS) {
      const answer = await plugin.recommend("related", { work: asked.id });
      assert.ok(answer.results.length > 0);
      for (const { sourceId } of answer.results) {
        const { references, authors = [] } = WORKS.find(({ id }) => id === sourceId);
        const together = WORKS.filter((each) =>
          [sourceId, asked.id].every((id) => each.references.includes(id)),
        );
        const onlyIf = (holds) => (holds ? [asked.id] : []);
        assert.deepEqual(reasons(answer, sourceId, "cites"), onlyIf(references.includes(asked.id)));
        assert.deepEqual(reasons(answer, sourceId, "cited-by"), onlyIf(asked.references.includes(sourceId)));
        assert.deepEqual(reasons(answer, sourceId, "cited-with"), onlyIf(together.length >= 2));
        assert.equal(
          reasons(answer, sourceId, "same-author").length,
          authors.filter((name) => asked.authors.includes(name)).length,
        );
      }
    }
  });

  it("names the shared words as the query spells them", async () => {
    const answer = await plugin.recommend("related", SOIL);
    assert.deepEqual(reasons(answer, "soil-0", "term").sort(), ["Earthworms", "clay", "soil"]);
    assert.deepEqual(reasons(answer, "soil-2", "term"), ["erosion", "soil"]);
  });

  it("ties a paper, and an author, to works of the history", async () => {
    const history = ["poem-1", "soil-2"];
    const papers = await plugin.recommend("papers", { history, limit: 20 });
    assert.deepEqual(reasons(papers, "soil-4", "cites"), ["soil-2"]);
    assert.deepEqual(reasons(papers, "soil-4", "similar-work"), ["soil-2"]);
    assert.deepEqual(reasons(papers, "poem-0", "cited-by"), ["poem-1"]);
    const authors = await plugin.recommend("authors", { history });
    const { name } = authors.results.find(({ aliases }) => aliases.includes("Brandt, Olaf"));
    assert.deepEqual(reasons(authors, name, "cited-by"), ["soil-2"]);
  });

  it("rests on no work that is withheld today", async () => {
    assert.deepEqual(reasons(await plugin.recommend("related", { work: "soil-0" }), "soil-1", "cited-with"), [
      "soil-0",
    ]);
    const strict = await site.open({ "exclude.works": ["survey"] });
    assert.deepEqual(
      reasons(await strict.recommend("related", { work: "soil-0" }), "soil-1", "cited-with"),
      [],
    );
  });

  it("shows nothing of what one reader read", async () => {
    const { results } = await plugin.recommend("papers", { history: ["poem-0"], limit: 20 });
    assert.ok(results.every(({ evidence }) => evidence.every(({ kind }) => kind !== "read-with")));
  });

  it("says that works are read together only while enough readers remain", async () => {
    const ask = () => plugin.recommend("papers", { history: ["star-0"], limit: 20 });
    assert.deepEqual(reasons(await ask(), "poem-5", "read-with"), ["star-0"]);
    await eraseReader(site.store, "reader-0");
    assert.deepEqual(reasons(await ask(), "poem-5", "read-with"), []);
  });
});
