import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { merge, rename, undo } from "../../src/corpus/identity/decisions.js";
import { findPerson, hideNames, optIn, optOut, recordsAbout } from "../../src/office/edits.js";
import { eraseFromStore } from "../../src/office/erase.js";
import { peopleIndexOf } from "../../src/policy/people-index.js";
import { deleteWorks, FILES } from "../../src/store/works.js";
import { exportText } from "../../src/transfer/export.js";
import { faculty, thesis, THESES } from "../support/faculty.js";

const untrained = () => faculty(THESES, { trained: false });
const completed = async (site, typed) =>
  peopleIndexOf((await site.now()).gate)
    .complete(typed, 10, () => true)
    .map(({ name }) => name);
const exported = (site) => text(exportText(site.store, "people", "jsonl"));

describe("an opt-out", () => {
  it("holds in the export, and after the source returns with new records and another spelling", async () => {
    const site = await untrained();
    await optOut(site.store, (await site.person("Lindqvist, Saga")).id);
    assert.doesNotMatch(await exported(site), /Lindqvist/);
    await deleteWorks(site.store, FILES, ["t7"]);
    await site.add([thesis("new-7", "Farouk, Samir", ["Saga LINDQVIST"], "MA", 2023, "Ballads")]);
    assert.deepEqual(await completed(site, "lindq"), []);
  });

  it("follows works that a harvest parts off under a new id, but spares a known namesake", async () => {
    const site = await untrained();
    await optOut(site.store, (await site.person("Okonkwo, Theo")).id);
    await optOut(site.store, (await site.person("Rivers, Sam")).id);
    const keyed = (id, key) => ({ ...THESES.find((each) => each.id === id), advisorIds: [key] });
    await site.add([keyed("t5", "0000-0002-1694-233X"), keyed("t6", "0000-0003-1415-9269")]);
    assert.deepEqual(await completed(site, "okonkwo"), []);
    assert.deepEqual(await completed(site, "rivers"), ["Rivers, Sam"]);
  });

  it("outlasts the undoing of a merge, and the erasure of one part of the person", async () => {
    const site = await untrained();
    const pair = [await site.id("Abara, Nkem"), await site.id("Lindqvist, Saga")];
    await merge(site.store, pair);
    await optOut(site.store, (await findPerson(site.store, pair[1])).id);
    await undo(site.store);
    assert.deepEqual([await completed(site, "abara"), await completed(site, "lindq")], [[], []]);

    const { id } = await site.person("Okonkwo, Theo");
    await optOut(site.store, id);
    const keyed = (work, key) => ({ ...THESES.find((each) => each.id === work), advisorIds: [key] });
    await site.add([keyed("t5", "0000-0002-1694-233X"), keyed("t6", "0000-0003-1415-9269")]);
    assert.ok((await eraseFromStore(site.store, await findPerson(site.store, `p${id}`))).length > 0);
    assert.deepEqual(await completed(site, "okonkwo"), []);
  });

  it("leaves the rest of a roster entry when it is lifted", async () => {
    const site = await untrained();
    const { id } = await site.person("Marlowe, Ines");
    await site.load("roster", "name,status,capacity\nInes Marlowe,opted-out,4");
    await optIn(site.store, id);
    const [{ status, capacity }] = (await recordsAbout(site.store, id)).roster;
    assert.deepEqual([status, capacity], ["full", 4]);
  });

  it("can come by the roster before any record names the person", async () => {
    const site = await untrained();
    await site.load("roster", "name,status\nYara Quill,opted out");
    await site.add([thesis("t10", "Ito, Wen", ["Quill, Yara"], "MSc", 2024, "Glass knives")]);
    assert.deepEqual(await completed(site, "quill"), []);
    await site.load("roster", "name,status\nYara Quill,available");
    assert.equal((await completed(site, "quill")).length, 1);
  });

  it("that was asked for is not lifted by an old spreadsheet", async () => {
    const site = await untrained();
    const { id } = await site.person("Marlowe, Ines");
    await optOut(site.store, id);
    const { messages } = await site.load("roster", "name,status\nInes Marlowe,available");
    assert.match(messages[0], /has opted out, and stays hidden/);
    assert.deepEqual(await completed(site, "marlowe"), []);
    await optIn(site.store, id);
    assert.deepEqual(await completed(site, "marlowe"), ["Marlowe, Ines"]);
  });
});

describe("a hidden name", () => {
  it("leaves answers, completion and the export, with its other spellings", async () => {
    const site = await faculty([...THESES, thesis("t10", "Ito, Wen", ["Holm, Saga"], "MA", 2024, "Runes")]);
    await merge(site.store, [await site.id("Holm, Saga"), await site.id("Lindqvist, Saga")]);
    const former = await site.person("Lindqvist, Saga");
    await assert.rejects(hideNames(site.store, former, ["Lindqvist, Saga"]), /rename the person first/);
    await rename(site.store, `p${former.id}`, "Saga Holm");
    await hideNames(site.store, await site.person("Saga Holm"), ["Lindqvist, Saga"]);
    await site.add([
      thesis("t11", "Farouk, Samir", ["Lindqvist, S."], "PhD", 2024, "Sagas", { department: "Letters" }),
    ]);

    const [{ name, aliases }] = (await site.ask({ title: "baladas medievais" })).results;
    assert.deepEqual([name, aliases], ["Saga Holm", ["Holm, Saga"]]);
    assert.deepEqual(await completed(site, "lindq"), []);
    assert.doesNotMatch(await exported(site), /Lindqvist/);

    const keyed = (id, key) =>
      thesis(id, "Ito, Wen", ["Lindqvist, Saga"], "MA", 2025, `Eddas ${id}`, { advisorIds: [key] });
    await site.add([keyed("t12", "0000-0002-1694-233X"), keyed("t13", "0000-0003-1415-9269")]);
    assert.deepEqual(await completed(site, "lindq"), []);
  });
});
