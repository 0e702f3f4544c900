import assert from "node:assert/strict";
import { importFiles } from "../../../../src/sources/files/works/import.js";
import { toLines } from "../../../support/cli.js";
import { fileOf, imported, problemsIn, worksIn } from "../../../support/files.js";
import { scratchStore } from "../../../support/scratch.js";

// A made-up work in OpenAlex's shape.
const JOURNAL = { display_name: "Apiary Letters", type: "journal", issn: ["1234-5679"] };
const RECORD = {
  id: "https://openalex.org/W1",
  doi: "https://doi.org/10.5555/bees",
  title: "How the bees choose",
  publication_year: 2020,
  type: "article",
  cited_by_count: 3,
  primary_location: { landing_page_url: "https://example.org/bees", source: JOURNAL },
  authorships: [
    {
      author: {
        id: "https://openalex.org/A1",
        display_name: "Tom Ode",
        orcid: "https://orcid.org/0000-0002-1825-0097",
      },
    },
    { author: { id: "https://openalex.org/A2", display_name: "Kim Lee", orcid: null } },
    { author: {}, raw_author_name: "Eva Núñez" },
  ],
  keywords: [{ display_name: "Pollen", score: 0.5 }],
  abstract_inverted_index: {
    The: [0],
    bees: [1],
    visit: [2],
    12: [3],
    of: [4],
    the: [5, 8],
    flowers: [6],
    in: [7],
    "valley.": [9],
  },
  referenced_works: ["https://openalex.org/W2"],
};
const workOf = async (changes) => (await imported(toLines([{ ...RECORD, ...changes }]))).works[0];

describe("OpenAlex works", () => {
  it("become works, as lines or as a page of the API, and import again once exported", async () => {
    const expected = {
      id: RECORD.id,
      type: "article",
      title: "How the bees choose",
      abstract: "The bees visit 12 of the flowers in the valley.",
      keywords: ["Pollen"],
      authors: ["Tom Ode", "Kim Lee", "Eva Núñez"],
      authorIds: ["https://orcid.org/0000-0002-1825-0097", "https://openalex.org/A2", ""],
      year: 2020,
      language: "en",
      doi: "10.5555/bees",
      url: "https://example.org/bees",
      venue: "Apiary Letters",
      issn: ["1234-5679"],
      references: ["https://openalex.org/W2"],
    };
    for (const value of [RECORD, { meta: { count: 1 }, results: [RECORD], group_by: [] }, expected]) {
      const { works, messages } = await imported(toLines([value]));
      assert.deepEqual([works, messages], [[expected], []]);
    }
  });

  it("have the journal for a venue, never a repository", async () => {
    const primary_location = { source: { display_name: "A preprint server", type: "repository" } };
    assert.equal((await workOf({ primary_location })).venue, undefined);
    assert.equal(
      (await workOf({ primary_location, locations: [{ source: JOURNAL }] })).venue,
      "Apiary Letters",
    );
  });

  it("keep the name of proceedings that have no source", async () => {
    const work = await workOf({
      primary_location: { source: null, raw_type: "proceedings-article", raw_source_name: "Bee Days" },
    });
    assert.deepEqual([work.type, work.venue], ["conference-paper", "Bee Days"]);
  });

  it("may have null for nearly everything", async () => {
    const nulls = Object.fromEntries(Object.keys(RECORD).map((field) => [field, null]));
    const work = await workOf({ ...nulls, id: RECORD.id, display_name: "Bees", is_paratext: true });
    assert.deepEqual([work.title, work.type], ["Bees", "front-matter"]);
  });

  it("are left out when untitled, and removed when retracted", async () => {
    assert.deepEqual(await problemsIn(toLines([{ ...RECORD, title: null }])), [
      "left out 1 record without a title.",
    ]);
    const store = await scratchStore();
    await importFiles(store, [fileOf(toLines([RECORD]))]);
    const { deleted } = await importFiles(store, [fileOf(toLines([{ ...RECORD, is_retracted: true }]))]);
    assert.deepEqual([deleted, await worksIn(store)], [1, []]);
  });

  it("are rejected if the abstract is malformed or would be enormous", async () => {
    const problemWith = async (index) =>
      (await problemsIn(toLines([{ ...RECORD, abstract_inverted_index: index }])))[0];
    assert.match(await problemWith({ word: 1 }), /list of numbers/);
    assert.match(await problemWith({ ["w".repeat(10_000)]: Array(10_000).fill(0) }), /too long/);
  });
});
