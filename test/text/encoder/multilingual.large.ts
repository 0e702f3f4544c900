// Downloads the recommended multilingual encoder, unless SCHOLARMATCH_ENCODER_MODEL names another, or a folder.
import assert from "node:assert/strict";
import definition from "../../../models/encoder.json" with { type: "json" };
import { names } from "../../support/college.js";
import { PARAPHRASES, trainedOnTheses } from "../../support/theses.js";

describe("a multilingual encoder", () => {
  it("finds the supervisor of Portuguese theses for an English query", async function () {
    this.timeout(600_000);
    const site = await trainedOnTheses(definition.recommended[1].name, "pt");
    assert.deepEqual(site.warnings, []);
    const plugin = await site.open();
    for (const [title, advisor] of Object.entries(PARAPHRASES))
      assert.equal(names(await plugin.recommend("supervisors", { title }))[0], advisor);
  });
});
