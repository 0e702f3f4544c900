import assert from "node:assert/strict";
import { RejectedRowsError } from "../../../../src/sources/files/report.js";
import { BATCH_SIZE, importFiles } from "../../../../src/sources/files/works/import.js";
import { currentRevision } from "../../../../src/store/store.js";
import { toLines } from "../../../support/cli.js";
import { exported, fileOf, imported, problemsIn, worksIn } from "../../../support/files.js";
import { scratchStore } from "../../../support/scratch.js";

// All works here are made up.
const BEES = { id: "1", title: "How the bees of the valley choose their flowers", year: 2020 };
const RIVERS = { id: "2", title: "What the rivers carry with them to the sea" };
const file = (...works) => fileOf(toLines(works));
const tallyOf = ({ added, updated, unchanged }) => [added, updated, unchanged];
const titlesIn = async (store) => (await worksIn(store)).map((work) => work.title);

describe("importing", () => {
  it("counts works as added, updated or unchanged, and replaces a work whole", async () => {
    const store = await scratchStore();
    assert.deepEqual(tallyOf(await importFiles(store, [file(BEES, RIVERS)])), [2, 0, 0]);
    const next = file({ id: "1", title: "Wasps" }, RIVERS, { id: "3", title: "Soil" });
    assert.deepEqual(tallyOf(await importFiles(store, [next])), [1, 1, 1]);
    assert.equal((await worksIn(store))[0].year, undefined);
  });

  it("changes nothing when a file comes again, or its export does", async () => {
    const store = await scratchStore();
    const works = file(
      { ...BEES, translations: [{ title: "Como as abelhas do vale escolhem as flores" }] },
      RIVERS,
    );
    await importFiles(store, [works]);
    const revision = await currentRevision(store);
    for (const again of [works, fileOf(await exported(store)), fileOf(await exported(store, "csv"))])
      assert.deepEqual(tallyOf(await importFiles(store, [again])), [0, 0, 2]);
    assert.equal(await currentRevision(store), revision);
  });

  it("stores nothing from any file if one row is rejected, however late", async () => {
    const store = await scratchStore();
    await importFiles(store, [file(BEES)]);
    const many = Array.from({ length: 2 * BATCH_SIZE }, (_, at) => ({ id: `${at}`, title: "Changed" }));
    const bad = fileOf(`${toLines(many)}{"id":\n`);
    await assert.rejects(
      importFiles(store, [file(RIVERS), bad, file({ id: "x", title: "New" })]),
      (error) => {
        assert.ok(error instanceof RejectedRowsError);
        assert.ok(error.messages.includes(`${bad}, line ${many.length + 1}: it is not valid JSON.`));
        return true;
      },
    );
    await assert.rejects(importFiles(store, [`${bad}.absent`, file(...many)]), /does not exist/);
    assert.deepEqual(await titlesIn(store), [BEES.title]);
  });

  it("names the line and cause of each rejected row, and keeps the others if told to", async () => {
    const rows = [
      { title: "A" },
      { id: "b" },
      [],
      { ...BEES, year: "soon" },
      { ...BEES, authors: [{}] },
      RIVERS,
    ];
    const { messages, added, rejected } = await imported(`oops\n${toLines(rows)}`, { skipInvalid: true });
    assert.deepEqual(messages, [
      "line 1: it is not valid JSON.",
      "line 2: it has no id.",
      "line 3: it has no title.",
      "line 4: it is not a JSON object.",
      'line 5: year is "soon", which has no four-digit year.',
      "line 6: an item of authors must be text.",
    ]);
    assert.deepEqual([added, rejected], [1, 6]);
  });

  it("bounds what it says about a file", async () => {
    const messages = await problemsIn(
      toLines(Array.from({ length: 500 }, (_, at) => ({ [`field${at}`]: 1 }))),
    );
    assert.equal(messages.length, 22);
    assert.match(messages[0], /"field39", and more\.$/);
    assert.equal(messages.at(-1), "480 more rejected rows.");
  });

  it("rejects a second, different work with one id, but not a copy", async () => {
    assert.deepEqual(await problemsIn(toLines([BEES, BEES, { ...RIVERS, id: "1" }])), [
      'line 3: line 1 has a different work with the id "1".',
    ]);
  });

  it("lets the last file decide about an id, also the second time", async () => {
    const store = await scratchStore();
    const files = [file(BEES), file({ ...RIVERS, id: "1" })];
    const first = await importFiles(store, files);
    assert.deepEqual(first.messages, [`${files[0]}: left out 1 record that a later file replaces.`]);
    assert.deepEqual(tallyOf(await importFiles(store, files)), [0, 0, 1]);
    assert.deepEqual(await titlesIn(store), [RIVERS.title]);
  });

  it("names the fields that it leaves out", async () => {
    const { messages } = await imported(
      toLines([{ ...BEES, pages: 9, translations: [{ title: "T", by: "me" }] }]),
    );
    assert.deepEqual(messages, ['left out what is not in the work format: "pages", "translations.by".']);
  });

  it("takes numbers for text, text for numbers and lists, and null for nothing", async () => {
    const loose = { ID: 1, Title: `<i>${BEES.title}</i>`, year: "2020", keywords: "a; b", abstract: null };
    assert.deepEqual((await imported(toLines([loose]))).works, [
      { ...BEES, keywords: ["a", "b"], language: "en" },
    ]);
  });

  it("rejects an id that JSON has rounded", async () => {
    assert.match((await problemsIn('{"id": 12345678901234567890, "title": "A"}'))[0], /put it in quotes/);
  });

  it("reads JSON as arrays, wrappers and printed objects", async () => {
    const works = [BEES, RIVERS];
    const expected = (await imported(toLines(works))).works;
    const layouts = [works, { works }].flatMap((value) => [
      JSON.stringify(value),
      JSON.stringify(value, null, 2),
    ]);
    for (const json of [...layouts, works.map((work) => JSON.stringify(work, null, 2)).join("\n")])
      assert.deepEqual((await imported(json)).works, expected);
  });

  it("warns of a file with no works", async () => {
    for (const empty of ["", "[]", "id,title\n"])
      assert.deepEqual(await problemsIn(empty), ["it holds no works."]);
  });
});
