import assert from "node:assert/strict";
import { dismiss, merge, rename, split, undo } from "../../../src/corpus/identity/decisions.js";
import { findEntity, reviewQueue } from "../../../src/corpus/identity/directory.js";
import { publicId } from "../../../src/corpus/identity/entity.js";
import { searchEntities } from "../../../src/corpus/identity/search.js";
import { settleIdentity } from "../../../src/corpus/identity/settle.js";
import { deleteWorks } from "../../../src/store/works.js";
import { listEntities } from "../../support/entities.js";
import { save } from "../../support/identity.js";
import { scratchStore } from "../../support/scratch.js";

describe("decisions", () => {
  let store;
  let made;
  const harvest = async (...names) => {
    await save(
      store,
      names.map((name) => ({ id: `w${++made}`, advisors: [name], department: "Law" })),
    );
    await settleIdentity(store);
  };
  const people = () => listEntities(store, "person");
  const idOf = async (alias) => publicId((await people()).find(({ aliases }) => aliases.includes(alias)));
  const worksOf = async (alias) => (await findEntity(store, await idOf(alias))).workCount;

  beforeEach(async () => {
    store = await scratchStore();
    made = 0;
  });

  it("keeps a merge across harvests, resolves the retired id, and gives it back on undo", async () => {
    await harvest("Nora Hale", "Nora Hale", "Nora Marsh");
    const [hale, marsh] = [await idOf("Nora Hale"), await idOf("Nora Marsh")];
    await merge(store, [marsh, hale]);
    await harvest("Nora Marsh", "Nora Marsh", "Nora J. Marsh");
    assert.equal(await worksOf("Nora Hale"), 6);
    assert.equal(publicId(await findEntity(store, marsh)), hale);

    await undo(store);
    assert.deepEqual([await idOf("Nora Hale"), await idOf("Nora Marsh")], [hale, marsh]);
  });

  it("keeps a merge when the source is removed and added again", async () => {
    await harvest("Nora Hale", "Nora Marsh");
    await merge(store, [await idOf("Nora Hale"), await idOf("Nora Marsh")]);
    await deleteWorks(store, 1, ["w1", "w2"]);
    await harvest("Nora Hale", "Nora Marsh");
    assert.equal((await people()).length, 1);
  });

  it("splits off a spelling with its later works", async () => {
    await harvest("Nora Hale", "Nora Hale", "N. Hale");
    const before = await people();
    await split(store, await idOf("Nora Hale"), { spellings: ["N. Hale"] });
    assert.equal(await idOf("Nora Hale"), publicId(before[0]));
    await harvest("N. Hale");
    assert.deepEqual([await worksOf("Nora Hale"), await worksOf("N. Hale")], [2, 2]);
    await undo(store);
    assert.equal((await people()).length, 1);
  });

  it("splits namesakes by work, and leaves later works with the first", async () => {
    await harvest("Wei Tarn", "Wei Tarn", "Wei Tarn");
    const id = await idOf("Wei Tarn");
    await split(store, id, { works: ["w2"] });
    await harvest("Wei Tarn");
    const found = await searchEntities(store, "tarn w", 10);
    assert.deepEqual(
      found.map(({ workCount }) => workCount),
      [3, 1],
    );
    assert.equal(publicId(found[0]), id);
  });

  it("takes a dismissed pair off the queue and keeps it apart when evidence grows", async () => {
    await harvest("Nora Hale", "Neil Hale", "N. Hale");
    await dismiss(store, await idOf("Nora Hale"), await idOf("N. Hale"));
    assert.equal((await reviewQueue(store, 10)).length, 1);
    await deleteWorks(store, 1, ["w2"]);
    await settleIdentity(store);
    assert.equal((await people()).length, 2);
    await undo(store);
    assert.equal((await people()).length, 1);
  });

  it("lets a later decision overrule an earlier one, and undoes either", async () => {
    await harvest("Nora Hale", "N. Hale");
    const first = await split(store, await idOf("Nora Hale"), { spellings: ["N. Hale"] });
    await merge(store, [await idOf("Nora Hale"), await idOf("N. Hale")]);
    assert.equal((await people()).length, 1);
    await undo(store, first.id);
    await undo(store);
    assert.equal((await people()).length, 1);
    await assert.rejects(undo(store), /No decision is in force/);
  });

  it("keeps a new name across harvests and merges", async () => {
    await harvest("Nora Hale", "Nora Marsh", "Nora Marsh");
    const { id } = await rename(store, await idOf("Nora Hale"), " Nora  Hale-Marsh ");
    await merge(store, [await idOf("Nora Hale"), await idOf("Nora Marsh")]);
    await harvest("Nora Marsh");
    assert.deepEqual(
      (await people()).map(({ name, aliases }) => [name, aliases]),
      [["Nora Hale-Marsh", ["Nora Hale", "Nora Marsh"]]],
    );
    await undo(store, id);
    assert.equal((await people())[0].name, "Nora Marsh");
  });

  it("merges venues too", async () => {
    await save(store, [
      { id: "a", venue: "Kite Letters" },
      { id: "b", venue: "Cartas de Pipas" },
    ]);
    await merge(store, ["v1", "v2"]);
    assert.equal((await listEntities(store, "venue")).length, 1);
  });

  it("refuses what makes no sense, and says why", async () => {
    await save(store, [{ id: "a", authors: ["Ada Abel"], venue: "Kite Letters" }]);
    await assert.rejects(merge(store, ["p1", "p9"]), /No person or venue has the id p9/);
    await assert.rejects(merge(store, ["p1", "p1"]), /already one/);
    await assert.rejects(merge(store, ["p1", "v2"]), /A person and a venue/);
    await assert.rejects(split(store, "p1", { spellings: ["Abel"] }), /never spelled "Abel"/);
    await assert.rejects(split(store, "p1", { works: ["b"] }), /has no work b/);
    await assert.rejects(split(store, "p1", { works: ["a"] }), /some, but not all/);
    await assert.rejects(rename(store, "p1", " "), /Give a name/);
  });
});
