import assert from "node:assert/strict";
import { envelope, harvested, idOf, madeUpWork } from "../../support/repository.js";

const UKETD = "http://naca.central.cranfield.ac.uk/ethos-oai/2.0/";
const format = (prefix, namespace) =>
  `<metadataFormat><metadataPrefix>${prefix}</metadataPrefix><metadataNamespace>${namespace}</metadataNamespace></metadataFormat>`;

const ANSWERS = {
  ListMetadataFormats:
    format("oai_dc", "http://www.openarchives.org/OAI/2.0/oai_dc/") + format("uketd_dc", UKETD),
  GetRecord: `<record><header><identifier>${idOf(2)}</identifier></header><metadata><uketddc xmlns="${UKETD}">
    <advisor xmlns="http://naca.central.cranfield.ac.uk/ethos-oai/terms/">Roe, Bo</advisor></uketddc></metadata></record>`,
};

describe("an EPrints repository", () => {
  it("gives all its works in oai_dc, and the advisors of its theses in uketd_dc", async () => {
    const { repository, works } = await harvested({
      path: "/cgi/oai2",
      works: [madeUpWork(1, { type: "article" }), madeUpWork(2, { type: "thesis" })],
      fault: ({ verb }, response) =>
        ANSWERS[verb] && response.send(envelope(`<${verb}>${ANSWERS[verb]}</${verb}>`)),
    });
    assert.deepEqual(
      (await works()).map(({ advisors }) => advisors),
      [undefined, ["Roe, Bo"]],
    );
    assert.deepEqual(
      repository.asked("GetRecord").map(({ identifier, metadataPrefix }) => [identifier, metadataPrefix]),
      [[idOf(2), "uketd_dc"]],
    );
  });
});
