import assert from "node:assert/strict";
import { publicId } from "../../../src/corpus/identity/entity.js";
import { searchEntities } from "../../../src/corpus/identity/search.js";
import { listJobs, outcomeOf } from "../../../src/jobs/jobs.js";
import { listChanges } from "../../../src/store/console/change-log.js";
import { college, work, WORKS } from "../../support/college.js";
import { MARKUP, openConsole, wordsOf } from "../../support/console.js";

describe("the names screen", () => {
  let site, office;
  const idOf = async (name) => publicId((await searchEntities(site.store, name, 1))[0]);
  before(async () => {
    const authors = [["Halloran, Maureen"], ["Halloran, Maurice"], ["Halloran, M."]];
    site = await college([
      ...authors.map((each, at) => work(`${["soil", "star", "poem"][at]}-0`, { authors: each })),
      ...WORKS.slice(4, 6),
    ]);
    office = await openConsole(site, { role: "office" });
  });

  it("takes a pair off the queue once it is kept apart", async () => {
    const pairsIn = ({ text }) =>
      [...text.matchAll(/name="id" value="(p\d+)".*?name="id" value="(p\d+)"/gs)].map((match) =>
        match.slice(1),
      );
    const [first, ...others] = pairsIn(await office.get("/names"));
    await office.post("/names/dismiss", { id: first }).expect(303);
    assert.deepEqual(pairsIn(await office.get("/names")), others);
    const { summary } = await outcomeOf(site.store, (await listJobs(site.store))[0].id);
    assert.match(summary, /Kept Halloran.* apart from Halloran/);
    assert.ok(
      !pairsIn(await office.get("/names"))
        .map(String)
        .includes(String(first)),
    );
  });

  it("splits and renames, in the user's name", async () => {
    const id = await idOf("Marlowe");
    await office.post(`/names/${id}/split`, { work: "soil-5" }).expect(303);
    await office.post(`/names/${id}/rename`, { name: `Ines ${MARKUP}` }).expect(303);
    assert.deepEqual(
      (await searchEntities(site.store, "Marlowe", 5)).map(({ workCount }) => workCount),
      [1, 1],
    );
    for (const path of [`/names/${id}`, "/names/history", "/names/search?q=ines", "/jobs"]) {
      const { text } = await office.get(path).expect(200);
      assert.ok(text.includes("Ines &quot;&gt;&lt;img") && !text.includes("<img src=x"), path);
    }
    assert.deepEqual(
      (await listChanges(site.store)).slice(0, 2).map(({ who, what }) => `${who} ${what.split(" ")[0]}`),
      ["office Renamed", "office Split"],
    );
  });

  it("leaves venues to admins", async () => {
    const id = await idOf("Imaginary Soils");
    await office.post(`/names/${id}/rename`, { name: "Mine" }).expect(403);
    await office.post("/names/merge", { id: [id, await idOf("Invented Astronomy")] }).expect(403);
    assert.match(wordsOf(await office.get("/names/search?q=Soils")), /No name fits/);
  });
});
