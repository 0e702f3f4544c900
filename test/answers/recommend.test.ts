import assert from "node:assert/strict";
import { QueryError } from "../../src/index.js";
import { names, SOIL, STARS, trainedCollege, work, WORKS, worksIn } from "../support/college.js";
import { eventually } from "../support/eventually.js";

describe("answers", () => {
  let plugin;
  before(async () => {
    const identified = work("star-1", {
      doi: "10.5555/Star.1",
      urls: ["https://hdl.handle.net/123456789/71"],
    });
    plugin = await (
      await trainedCollege(WORKS.map((each) => (each.id === "star-1" ? identified : each)))
    ).open();
  });

  it("rank the venue of the field first, with its most similar papers", async () => {
    const answer = await plugin.recommend("venues", SOIL);
    const [best] = answer.results;
    assert.equal(answer.confidence, "high");
    assert.equal(best.name, "Journal of Imaginary Soils");
    assert.deepEqual(best.aliases, [best.name]);
    assert.deepEqual(
      best.evidence.filter(({ kind }) => kind === "similar-work").map(({ sourceId }) => sourceId),
      ["soil-0", "soil-2", "soil-1"],
    );
    assert.equal(best.evidence[0].url, "https://college.example/items/soil-0");
  });

  it("rank the supervisor of the field first, with their closest theses", async () => {
    const answer = await plugin.recommend("supervisors", STARS);
    assert.deepEqual(names(answer), ["Okonkwo, Theo"]);
    assert.deepEqual(worksIn(answer), ["star-4", "star-5"]);
  });

  it("need only one field", async () => {
    for (const query of [
      { abstract: "sonnets" },
      { keywords: ["sonnet"] },
      { title: "SONNET", abstract: null },
    ]) {
      assert.equal(names(await plugin.recommend("venues", query))[0], "Review of Unwritten Verse");
    }
  });

  it("find a work by source id, handle, DOI or URL, and never list the work itself", async () => {
    for (const id of [
      "star-1",
      "123456789/71",
      "https://doi.org/10.5555/star.1",
      "http://college.example/items/star-1/",
    ]) {
      const found = worksIn(await plugin.recommend("related", { work: id }));
      assert.equal(found[0], "star-4", id);
      assert.ok(!found.includes("star-1"));
    }
  });

  it("use the text of a work that is not known, without listing its own record", async () => {
    const found = worksIn(
      await plugin.recommend("related", { work: "elsewhere", title: work("star-1").title }),
    );
    assert.equal(found[0], "star-4");
  });

  it("relate a work that came after training", async () => {
    const site = await trainedCollege();
    const running = await site.open();
    await running.recommend("related", { work: "new" });
    await site.add([{ id: "new", ...STARS }]);
    await eventually(async () =>
      assert.equal(worksIn(await running.recommend("related", { work: "new" }))[0], "star-4"),
    );
  });

  it("honour the limit, after leaving out what the query excludes", async () => {
    const query = { title: "Clay soil under dwarf stars" };
    for (const task of ["venues", "related"]) {
      const [first, second] = (await plugin.recommend(task, query)).results;
      const { results } = await plugin.recommend(task, {
        ...query,
        limit: 1,
        filters: { exclude: [first.id] },
      });
      assert.deepEqual(names({ results }), [second.name]);
    }
  });

  it("keep to the sets that the query names, and say which of them each result is in", async () => {
    const inSets = WORKS.map((each) => ({ ...each, sets: [`${each.id.slice(0, 4)}:${each.type}`] }));
    const running = await (await trainedCollege(inSets)).open();
    const ask = (task, sets) =>
      running.recommend(task, { title: "Clay soil under dwarf stars", filters: { sets } });
    const { results } = await ask("venues", ["star", "poem"]);
    assert.deepEqual(
      results.map(({ name, sets }) => [name, sets]),
      [
        ["Annals of Invented Astronomy", ["star"]],
        ["Review of Unwritten Verse", ["poem"]],
      ],
    );
    const theses = await ask("related", ["soil:thesis", "soi"]);
    assert.deepEqual(
      theses.results.map(({ sourceId, sets }) => [sourceId, sets]),
      [["soil-4", ["soil:thesis"]]],
    );
    assert.deepEqual((await ask("related", [])).results, []);
  });

  for (const [task, query, reason, code] of [
    ["venues", {}, /nothing to go on/, "no-text"],
    ["supervisors", { title: "  ", keywords: ["", ""] }, /nothing to go on/, "no-text"],
    ["venues", { title: "zorblax quuxify" }, /None of these words/, "unknown-words"],
    ["venues", { title: "the of and" }, /None of these words/, "unknown-words"],
    ["venues", { authors: ["Nobody, Anne"] }, /None of these authors/, "unknown-names"],
    ["supervisors", { title: "newborn dust" }, /Nothing here resembles/, "nothing-alike"],
    ["related", { work: "nowhere" }, /No such work/, "unknown-work"],
  ]) {
    it(`are empty, with a reason, for ${task} ${JSON.stringify(query)}`, async () => {
      const answer = await plugin.recommend(task, query);
      assert.deepEqual([answer.results, answer.confidence], [[], "low"]);
      assert.match(answer.reason, reason);
      assert.equal(answer.reasonCode, code);
    });
  }

  it("blame the filters, not the text, when those removed all that is like it", async () => {
    const title = "Rhyme and metre in the ballad";
    const { results } = await plugin.recommend("supervisors", { title });
    const answer = await plugin.recommend("supervisors", { title, filters: { exclude: [results[0].id] } });
    assert.deepEqual([answer.results, answer.reasonCode], [[], "none-eligible-alike"]);
  });

  it("go by the text of a cited thesis when there is nothing else", async () => {
    const answer = await plugin.recommend("venues", { references: ["poem-4"] });
    assert.deepEqual([names(answer)[0], answer.reasonCode], ["Review of Unwritten Verse", "only-references"]);
  });

  it("name the command that makes a missing model", async () => {
    await assert.rejects(
      plugin.recommend("venues", { title: "soil", method: "mlp" }),
      /scholarmatch train --only venues --method mlp/,
    );
  });

  it("have low confidence when there is little to go on", async () => {
    for (const [title, reason, code] of [
      ["soil", /few words/, "few-words"],
      ["soil zorblax quuxify frobnicate", /do not occur/, "mostly-unknown-words"],
    ]) {
      const answer = await plugin.recommend("venues", { title });
      assert.deepEqual([names(answer)[0], answer.confidence], ["Journal of Imaginary Soils", "low"]);
      assert.match(answer.reason, reason);
      assert.equal(answer.reasonCode, code);
    }
  });

  it("refuse a malformed query, naming the field", async () => {
    for (const [query, message] of [
      [{ title: 7 }, '"title" must be text.'],
      [{ keywords: ["soil", 7] }, '"keywords.1" must be text.'],
      [{ abstract: "x".repeat(50_001) }, '"abstract" is longer than 50,000 characters.'],
      [{ limit: 0 }, '"limit" must be at least 1.'],
      [{ abstarct: "soil" }, 'unknown field "abstarct"'],
      [{ filters: { colour: "red" } }, '"filters" has an unknown field "colour"'],
      [{ method: "constructor" }, 'no method "constructor"'],
      [null, "The query must be a JSON object."],
    ]) {
      await assert.rejects(
        plugin.recommend("venues", query),
        (error) => error instanceof QueryError && error.message.includes(message),
      );
    }
  });
});
