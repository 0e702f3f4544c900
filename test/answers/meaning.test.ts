import assert from "node:assert/strict";
import { storeSetting } from "../../src/store/settings.js";
import { college, LINKED_WORKS, names, SOIL, worksIn } from "../support/college.js";
import { encoderFiles, encoderFolder, FARMING } from "../support/encoder.js";
import { eventually } from "../support/eventually.js";

const NONSENSE = { title: "Xqzt wvbn plkj hgfd" };
const areAllSoil = (ids) => ids.length > 0 && ids.every((id) => id.startsWith("soil"));

describe("answers with an encoder", () => {
  let site, plugin;

  before(async () => {
    site = await college(LINKED_WORKS);
    await storeSetting(site.store, "encoder.model", encoderFolder());
    await site.train();
    await site.train({ method: "deep" });
    plugin = await site.open();
  });

  it("find the supervisor, venue and works of a query that shares no word with any", async () => {
    const [supervisors, venues, related] = await Promise.all(
      ["supervisors", "venues", "related"].map((task) => plugin.recommend(task, { ...FARMING, limit: 1 })),
    );
    assert.deepEqual(
      [...names(supervisors), ...names(venues)],
      ["Marlowe, Ines", "Journal of Imaginary Soils"],
    );
    for (const answer of [supervisors, venues, related]) {
      assert.equal(answer.confidence, "high");
      assert.ok(areAllSoil(worksIn(answer)));
    }
  });

  it("are not misled by the loan words of a text in another language", async () => {
    const title = "O estrume e a lavoura numa fazenda chamada Supernova, depois de muitos anos de colheita";
    const { results } = await plugin.recommend("related", { title, limit: 50 });
    assert.ok(areAllSoil(results.slice(0, 6).map(({ sourceId }) => sourceId)));
  });

  it("are doubtful of a single word, and empty for nonsense", async () => {
    const brief = await plugin.recommend("supervisors", { title: "Comets" });
    assert.deepEqual([names(brief)[0], brief.reasonCode], ["Okonkwo, Theo", "few-words"]);
    const nonsense = await plugin.recommend("supervisors", NONSENSE);
    assert.deepEqual([nonsense.results, nonsense.reasonCode], [[], "unknown-words"]);
  });

  it("come from deep, by meaning alone", async () => {
    const answer = await plugin.recommend("venues", { ...FARMING, method: "deep" });
    assert.equal(names(answer)[0], "Journal of Imaginary Soils");
  });

  it("never offer a work as related to itself", async () => {
    const { results } = await plugin.recommend("related", { work: "soil-2" });
    assert.ok(results.length > 0 && results.every(({ sourceId }) => sourceId !== "soil-2"));
  });

  for (const [state, model] of Object.entries({
    "turned off": () => "",
    damaged: () => encoderFolder({ ...encoderFiles(), "onnx/model.onnx": "no graph" }),
    "not the one that was trained with": () => encoderFolder(encoderFiles({ seed: 2 })),
  })) {
    it(`go by words when the encoder is ${state}`, async () => {
      const other = await site.open({ "encoder.model": model() });
      assert.equal(names(await other.recommend("supervisors", SOIL))[0], "Marlowe, Ines");
      const deep = await other.recommend("venues", { ...SOIL, method: "deep" });
      assert.equal(names(deep)[0], "Journal of Imaginary Soils");
      assert.equal((await other.recommend("supervisors", FARMING)).reasonCode, "unknown-words");
      assert.equal(
        site.warnings.splice(0).filter((line) => /cannot be run/.test(line)).length,
        Number(state === "damaged"),
      );
      await other.close();
    });
  }

  it("leave out a work as soon as it is embargoed", async () => {
    const shown = async () => worksIn(await plugin.recommend("related", FARMING));
    assert.ok((await shown()).includes("soil-1"));
    await site.add([{ ...LINKED_WORKS[1], access: "embargoed" }]);
    await eventually(async () => assert.ok(!(await shown()).includes("soil-1")));
  });
});
