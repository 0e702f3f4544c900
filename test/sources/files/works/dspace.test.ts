import assert from "node:assert/strict";
import { stringify } from "csv-stringify/sync";
import { imported, problemsIn } from "../../../support/files.js";

// A made-up item.
const THESIS = {
  id: "3f2b1c9e",
  collection: "123456789/2||123456789/5",
  "dc.contributor.advisor": "Brown, Ann::a77::600||Núñez, Eva",
  "dc.contributor.author[]": "Lee, Kim",
  "dc.date.issued": "2021-05-04",
  "dc.description.abstract[en]": "Sediment moves downstream with the floods; std::vector holds it.",
  "dc.description.abstract[pt_BR]": "O sedimento desce o rio com as cheias da primavera.",
  "dc.description.provenance[en]": "Submitted by kim@example.org",
  "dc.identifier.uri": "http://hdl.handle.net/123456789/10",
  "dc.subject[en]": "rivers||floods",
  "dc.title[en]": "What the rivers carry",
  "dc.title.alternative[pt_BR]": "O que os rios levam",
  "dc.type": "Thesis",
};
const exportOf = (...items) => stringify(items, { header: true });

describe("DSpace's metadata export", () => {
  it("gives languages, lists, authority keys and collections, and never provenance", async () => {
    const { works, messages } = await imported(exportOf(THESIS));
    assert.deepEqual(works, [
      {
        id: "3f2b1c9e",
        type: "thesis",
        title: "What the rivers carry",
        abstract: THESIS["dc.description.abstract[en]"],
        keywords: ["rivers", "floods"],
        authors: ["Lee, Kim"],
        year: 2021,
        language: "en",
        url: THESIS["dc.identifier.uri"],
        translations: [
          {
            language: "pt",
            title: "O que os rios levam",
            abstract: THESIS["dc.description.abstract[pt_BR]"],
          },
        ],
        advisors: ["Brown, Ann", "Núñez, Eva"],
        advisorIds: ["a77", ""],
        sets: ["col_123456789_2", "col_123456789_5"],
      },
    ]);
    assert.deepEqual(messages, ['left out what is not in the work format: "dc.description.provenance".']);
  });

  it("knows a new item by its address, and a date that a spreadsheet made a number", async () => {
    const [work] = (await imported(exportOf({ ...THESIS, id: "+", "dc.date.issued": "44320" }))).works;
    assert.deepEqual([work.id, work.year], [THESIS["dc.identifier.uri"], 2021]);
  });

  it("rejects a row without an id or a title", async () => {
    assert.deepEqual(await problemsIn("id,dc.title\n+,Rivers\n7,\n"), [
      "line 2: it has neither an id nor a dc.identifier.uri.",
      "line 3: it has no dc.title.",
    ]);
  });
});
