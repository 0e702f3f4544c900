import assert from "node:assert/strict";
import { createReader } from "../../../src/sources/oai/mapping/reader.js";
import { LONG_PAGE, MappingThread } from "../../../src/sources/oai/mapping/thread.js";
import { readPage } from "../../../src/sources/oai/protocol/page.js";
import { findEnvelope, peekToken } from "../../../src/sources/oai/protocol/response.js";
import { detectLanguages } from "../../../src/text/detect-language.js";
import { harvested, madeUpWorks, startRepository, upTo } from "../../support/repository.js";

const lengthened = (xml) => xml.replace("<ListRecords>", `<ListRecords>${" ".repeat(LONG_PAGE)}`);

describe("a list of long pages", () => {
  it("is mapped on a second thread as it would be on the first, by the admin's choices", async () => {
    const { url } = await startRepository({ rewrite: lengthened });
    const { xml } = findEnvelope(await (await fetch(`${url}?verb=ListRecords&metadataPrefix=dim`)).text());
    const download = { url, verb: "ListRecords", envelope: xml, peeked: peekToken(xml) };
    const reader = [{ platform: "dspace", setNames: {} }, { "dc.contributor.author": "advisors" }];
    const thread = new MappingThread(...reader);
    const mapped = await thread.read(download).finally(() => thread.close());

    const { records, token, announced } = readPage(download);
    const works = records.map(createReader(...reader));
    assert.deepEqual(
      [mapped.records.map(({ work }) => work), mapped.token, mapped.announced],
      [works.map((work) => ({ ...work, textLanguages: detectLanguages(work) })), token, announced],
    );
  });

  it("gives the works and warnings that short pages give, faults and all", async () => {
    const flawed = (xml, { page }) => {
      if (page === 2) return xml.replace("study 4", "study\uFFFD 4");
      if (page === 3) return xml.replace("study 7", "study\x01 7");
      return page === 4 ? xml.replace("</header>", "") : xml;
    };
    const works = madeUpWorks(21);
    const short = await harvested({ works, rewrite: flawed });
    const long = await harvested({ works, rewrite: (xml, asked) => lengthened(flawed(xml, asked)) });
    assert.deepEqual(await long.numbers(), upTo(21));
    assert.deepEqual(await long.works(), await short.works());
    assert.equal(long.warnings.length, 3);
    assert.deepEqual(long.warnings, short.warnings);
  });

  it("keeps every page that came before the server stopped answering", async () => {
    const { report, numbers } = await harvested({
      works: madeUpWorks(21),
      rewrite: lengthened,
      fault: ({ page }, response) => page === 5 && response.set("Retry-After", "9000").sendStatus(503),
    });
    assert.match(report.error, /busy or down/);
    assert.deepEqual(await numbers(), upTo(12));
  });
});
