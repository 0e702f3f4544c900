import assert from "node:assert/strict";
import { optOut } from "../../src/office/edits.js";
import { deleteWorks, FILES } from "../../src/store/works.js";
import { importVenues } from "../../src/venues/import.js";
import { college, LINKED_WORKS, names, SOIL, worksIn } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { inventedName, topicWords } from "../support/invented.js";
import { draft, JOURNALS, PRESS_WORKS, regular } from "../support/press.js";
import { scratchFile } from "../support/scratch.js";

const evidenceOf = (result, kind) => result.evidence.filter((each) => each.kind === kind);
const named = (answer, name) => answer.results.find((result) => result.name === name);

const NAMESAKES = [
  ["0000-0002-1825-0097", 0, 2012],
  ["0000-0002-1825-0097", 0, 2014],
  ["0000-0002-1694-233X", 3, 2013],
].map(([orcid, journal, year]) => ({
  id: `namesake-${year}`,
  title: topicWords(journal, 5 + (year % 10)),
  year,
  venue: JOURNALS[journal],
  authors: ["Quill, Yara"],
  authorIds: [orcid],
}));
const TRAVELLER = JOURNALS.map((venue, at) => ({
  id: `tour-${at}`,
  title: topicWords(at, 6),
  year: 2012,
  venue,
  authors: ["Rover, Max"],
}));

async function press() {
  const sets = (work) => ({ ...work, sets: [work.venue[0]] });
  const site = await college([...PRESS_WORKS, ...NAMESAKES, ...TRAVELLER].map(sets));
  await importVenues(site.store, [
    scratchFile("venues.csv", "name,scope\nGlacier Letters,Glaciers and moraines of polar ice sheets"),
  ]);
  for (const only of ["venues", "author-venues"]) await site.train({ only });
  return { site, plugin: await site.open() };
}

describe("venue advice", () => {
  let site, plugin;
  before(async () => ({ site, plugin } = await press()));
  const forDraft = (query) => plugin.recommend("venues", query);
  const forAuthor = (author, more) => plugin.recommend("author-venues", { author, ...more });

  describe("for a manuscript", () => {
    it("rests on a title, the authors or the references alone", async () => {
      for (const query of [draft(2), { authors: [regular(2, 8)] }, { references: ["paper-7"] }]) {
        const answer = await forDraft(query);
        assert.deepEqual([names(answer)[0], answer.confidence], [JOURNALS[2], "high"]);
      }
    });

    it("is the same with an author who has no papers", async () => {
      assert.deepEqual(await forDraft({ ...draft(2), authors: ["Newcomer, Ann"] }), await forDraft(draft(2)));
    });

    it("names the words that mattered, as the query spells them", async () => {
      const [own, other] = [topicWords(2, 3).toUpperCase(), topicWords(0, 2)];
      const answer = await forDraft({ title: `${own} ${other} unheard` });
      const terms = evidenceOf(named(answer, JOURNALS[2]), "term").map(({ name }) => name);
      assert.deepEqual(new Set(terms), new Set(own.split(" ")));
    });

    it("shows the authors' works there, their co-authors there and the works cited from there", async () => {
      const [best] = (
        await forDraft({ ...draft(2), authors: [regular(2, 8)], references: ["paper-7", "paper-8"] })
      ).results;
      assert.deepEqual(
        evidenceOf(best, "own-work").map(({ sourceId }) => sourceId),
        ["paper-277", "paper-282", "paper-217"],
      );
      assert.deepEqual(
        evidenceOf(best, "co-author").map(({ name, score }) => [name, score]),
        [
          [regular(2, 7), 10],
          [regular(2, 9), 10],
        ],
      );
      assert.deepEqual(
        evidenceOf(best, "reference").map(({ sourceId }) => sourceId),
        ["paper-7"],
      );
    });

    it("grades the fit, and no filter improves a grade", async () => {
      const { results } = await forDraft(draft(2));
      assert.deepEqual([results[0].fit, results.at(-1).fit], ["strong", "weak"]);
      const [left] = (await forDraft({ ...draft(2), filters: { exclude: [results[0].id] } })).results;
      const [inSet] = (await forDraft({ ...draft(2), filters: { sets: ["B"] } })).results;
      assert.deepEqual([left.fit, inSet.fit, inSet.name], ["weak", "weak", JOURNALS[1]]);
    });

    it("finds no good fit for a text that only brushes every venue", async () => {
      const stray = JOURNALS.map((_, topic) => topicWords(topic, 1)).join(" ");
      const answer = await forDraft({
        title: `${stray} volcanic basins, geysers, fjords, lava fields and sheep farms of northern Iceland in winter darkness`,
      });
      assert.deepEqual([answer.confidence, answer.reasonCode], ["low", "no-good-fit"]);
      assert.deepEqual(new Set(answer.results.map(({ fit }) => fit)), new Set(["weak"]));
    });

    it("does not hold a manuscript to the likeness of works that are near copies", async () => {
      const answer = await forDraft({
        title: `${topicWords(2, 2)} ${topicWords(4, 1)} ${topicWords(0, 1)} in Iceland`,
      });
      assert.equal(answer.confidence, "high");
    });

    it("gives no grade on a word or two", async () => {
      const { results, reasonCode } = await forDraft({ title: topicWords(2, 1) });
      assert.deepEqual([reasonCode, results[0].name, results[0].fit], ["few-words", JOURNALS[2], undefined]);
    });

    it("suggests a venue that has only a scope", async () => {
      const answer = await forDraft({ title: "Moraines beneath the polar ice of retreating glaciers" });
      assert.deepEqual([names(answer)[0], answer.confidence], ["Glacier Letters", "high"]);
      assert.equal(evidenceOf(answer.results[0], "statement").length, 1);
    });
  });

  describe("for an author", () => {
    it("lists new venues, and the used ones apart", async () => {
      const answer = await forAuthor(regular(1, 8));
      assert.deepEqual(
        answer.familiar.map(({ name, works, latestYear }) => [name, works, latestYear]),
        [[JOURNALS[1], 10, 2020]],
      );
      assert.equal(names(answer)[0], JOURNALS[2]);
      assert.ok(!names(answer).includes(JOURNALS[1]));
    });

    it("names the co-authors who publish there", async () => {
      const answer = await forAuthor(regular(1, 4));
      assert.deepEqual(
        evidenceOf(named(answer, JOURNALS[2]), "co-author").map(({ name }) => name),
        [regular(1, 3)],
      );
    });

    it("answers for the namesake with most works, and tells the other apart", async () => {
      const { author, namesakes } = await forAuthor("Quill, Yara");
      assert.deepEqual(
        [author.works, author.firstYear, author.latestYear, author.venues],
        [2, 2012, 2014, [JOURNALS[0]]],
      );
      assert.deepEqual(
        namesakes.map(({ venues }) => venues),
        [[JOURNALS[3]]],
      );
      for (const other of [namesakes[0].id, "0000-0002-1694-233X"])
        assert.deepEqual((await forAuthor(other)).author, namesakes[0]);
    });

    it("gives the most active venues, with low confidence and no grade, to someone with no papers", async () => {
      const { results, reasonCode, familiar } = await forAuthor("Newcomer, Ann");
      assert.deepEqual([reasonCode, familiar, results[0].fit], ["unknown-author", [], undefined]);
      assert.ok(results.length >= JOURNALS.length);
    });

    it("offers none of their venues to someone who has tried them all", async () => {
      const answer = await forAuthor("Rover, Max");
      assert.equal(answer.familiar.length, JOURNALS.length);
      assert.deepEqual(
        names(answer).filter((name) => JOURNALS.includes(name)),
        [],
      );
    });
  });

  // Last, since it changes the site.
  describe("after a withdrawal", () => {
    it("drops a deleted work and a co-author who opts out from the evidence, without retraining", async () => {
      const ask = () => forDraft({ ...draft(2), authors: [regular(2, 8)], references: ["paper-7"] });
      const [coauthor] = evidenceOf((await ask()).results[0], "co-author");
      await optOut(site.store, Number(coauthor.id.slice(1)));
      await deleteWorks(site.store, FILES, ["paper-7", "paper-277"]);
      await eventually(async () => {
        const answer = await ask();
        assert.deepEqual(
          worksIn(answer).filter((id) => ["paper-7", "paper-277"].includes(id)),
          [],
        );
        assert.ok(!JSON.stringify(answer).includes(coauthor.name));
      });
    });
  });
});

describe("two venues with 30 papers", () => {
  it("are enough for every method of a manuscript or an author", async () => {
    const works = PRESS_WORKS.filter((_, at) => at % 5 < 2)
      .slice(-30)
      .map((work) => ({ ...work, year: undefined }));
    const site = await college([
      ...works,
      { id: "solo", ...draft(0), venue: JOURNALS[0], authors: [inventedName(99), regular(0, 3)] },
    ]);
    for (const method of ["blend", "mlp", "pave"]) await site.train({ method });
    const plugin = await site.open();
    for (const method of ["blend", "text", "mlp"]) {
      for (const topic of [0, 1])
        assert.equal(
          names(await plugin.recommend("venues", { ...draft(topic), method }))[0],
          JOURNALS[topic],
        );
    }
    for (const method of ["blend", "pave"])
      assert.deepEqual(names(await plugin.recommend("author-venues", { author: inventedName(99), method })), [
        JOURNALS[1],
      ]);
  });
});

describe("a reference", () => {
  let cited;
  before(async () => {
    const changes = { "star-1": { doi: "10.5555/star.1" }, "poem-0": { embargoUntil: "2999-01-01" } };
    const site = await college(LINKED_WORKS.map((work) => ({ ...work, ...changes[work.id] })));
    await site.train({ only: "venues" });
    const plugin = await site.open();
    cited = async (reference) => {
      const { results } = await plugin.recommend("venues", { ...SOIL, references: [reference] });
      return results.flatMap((result) => evidenceOf(result, "reference").map(({ sourceId }) => sourceId));
    };
  });

  for (const [reference, ...works] of [
    [
      "Eskola, R., & Castell, P. (2019). A telescope survey of planets orbiting bright stars. Annals, 3, 1-9.",
      "star-1",
    ],
    ['[4] R. ESKOLA et al., "A Telescope Survey of Planets Orbiting Bright Stars," 2019', "star-1"],
    ["Eskola 2019, https://doi.org/10.5555/STAR.1.", "star-1"],
    ["Online at https://college.example/items/soil-2, read in May", "soil-2"],
    ["Erosion of terraced soil after heavy rain", "soil-2"],
    ["Nobody, N. (2019). A telescope survey of planets orbiting bright stars. Elsewhere."],
    ["Eskola, R. (2019). Against a telescope survey of planets orbiting bright stars and moons."],
    ["Farouk, S. (2018). Rhyme and metre in the medieval ballad."],
  ]) {
    it(`names ${works[0] ?? "no work that may be shown"} when written as ${reference}`, async () =>
      assert.deepEqual(await cited(reference), works));
  }
});
