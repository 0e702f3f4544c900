import assert from "node:assert/strict";
import { importFiles } from "../../../../src/sources/files/works/import.js";
import { fileOf, imported, worksIn } from "../../../support/files.js";
import { scratchStore } from "../../../support/scratch.js";

// All records here are made up.
const record = (
  id,
  title,
) => `<record><header><identifier>${id}</identifier><setSpec>s</setSpec></header><metadata>
  <oai_dc:dc xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:title>${title}</dc:title><dc:creator>Núñez, Eva</dc:creator></oai_dc:dc></metadata></record>`;
const deletion = (id) => `<record><header status="deleted"><identifier>${id}</identifier></header></record>`;
const page = (...records) =>
  `<?xml version="1.0"?><OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><ListRecords>${records.join("")}</ListRecords></OAI-PMH>`;
const idsIn = async (store) => (await worksIn(store)).map((work) => work.id).sort();

describe("saved OAI-PMH pages", () => {
  it("give works with their sets, and count records without a title", async () => {
    const { works, messages } = await imported(page(record("oai:x:1", "Rivers"), record("oai:x:2", "")));
    assert.deepEqual(
      works.map(({ id, title, authors, sets }) => ({ id, title, authors, sets })),
      [{ id: "oai:x:1", title: "Rivers", authors: ["Núñez, Eva"], sets: ["s"] }],
    );
    assert.deepEqual(messages, ["left out 1 record without a title."]);
  });

  it("lose a notice that they repeat, and a second import changes nothing", async () => {
    const notice = "All rights reserved by the Example Library.";
    const described = (id) =>
      record(id, `On ${id}`).replace(
        "<dc:creator>",
        `<dc:description>We dig ${id}. ${notice}</dc:description>$&`,
      );
    const file = fileOf(page(...["clay", "loam", "silt"].map(described)));
    const store = await scratchStore();
    await importFiles(store, [file]);
    const abstracts = (await worksIn(store)).map((work) => work.abstract);
    assert.deepEqual(abstracts.sort(), ["We dig clay.", "We dig loam.", "We dig silt."]);
    assert.equal((await importFiles(store, [file])).unchanged, 3);
  });

  it("apply deletions in the order of the pages", async () => {
    const store = await scratchStore();
    await importFiles(store, [fileOf(page(record("a", "A"), record("b", "B")))]);
    const pages = [
      page(deletion("a"), deletion("b"), record("c", "C")),
      page(record("b", "B"), deletion("c")),
    ];
    assert.equal((await importFiles(store, pages.map(fileOf))).deleted, 1);
    assert.deepEqual(await idsIn(store), ["b"]);
  });

  it("delete nothing when the import fails", async () => {
    const store = await scratchStore();
    await importFiles(store, [fileOf(page(record("a", "A")))]);
    const cut = fileOf(page(record("b", "B")).slice(0, -40));
    await assert.rejects(importFiles(store, [cut, fileOf(page(deletion("a")))]), /saved.*cut short/);
    assert.deepEqual(await idsIn(store), ["a"]);
  });

  it("are told from other markup", () =>
    assert.rejects(imported("<html><p>Sign in</p></html>"), /no OAI-PMH page/));
});
