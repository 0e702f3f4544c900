// Downloads the recommended English encoder.
import assert from "node:assert/strict";
import definition from "../../../models/encoder.json" with { type: "json" };
import { dot, unit } from "../../../src/math/dense.js";
import { Encoder } from "../../../src/text/encoder/encoder.js";
import { names } from "../../support/college.js";
import { PARAPHRASES, trainedOnTheses } from "../../support/theses.js";
// What sentence-transformers 5.3 makes of three made-up texts, rounded to a signed byte for each dimension.
import reference from "./reference.json" with { type: "json" };

const [{ name }] = definition.recommended;

describe(name, () => {
  let site, plugin, encoder;

  before(async () => {
    site = await trainedOnTheses(name, "en");
    assert.deepEqual(site.warnings, []);
    plugin = await site.open();
    encoder = await Encoder.open(name, site.data);
  });
  after(() => encoder?.close());

  it("agrees with the reference implementation, on a text past its length too", async () => {
    const vectors = await encoder.embed(reference.map(({ text }) => text));
    reference.forEach(({ vector }, at) => {
      const cosine = dot(vectors[at], unit(new Int8Array(Buffer.from(vector, "base64"))));
      assert.ok(cosine > 0.99, `${cosine} for text ${at}`);
    });
  });

  it("finds the supervisor of a query that shares no word with their theses", async () => {
    for (const [title, advisor] of Object.entries(PARAPHRASES)) {
      assert.equal(names(await plugin.recommend("supervisors", { title }))[0], advisor);
      const byWords = await plugin.recommend("supervisors", { title, method: "centroid" });
      assert.equal(byWords.reasonCode, "unknown-words");
    }
  });

  it("finds nothing for nonsense", async () => {
    assert.deepEqual((await plugin.recommend("supervisors", { title: "xqzt wvbn plkj" })).results, []);
  });

  it("lets another request be answered while it is at work", async () => {
    const finished = [];
    const slow = encoder.embed(Array(100).fill(reference.at(-1).text)).then(() => finished.push("embedding"));
    await plugin.recommend("related", { work: "Dark matter in distant galaxies" });
    finished.push("answer");
    await slow;
    assert.deepEqual(finished, ["answer", "embedding"]);
  });
});
