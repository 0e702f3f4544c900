import assert from "node:assert/strict";
import { Site } from "../../src/answers/serving/site.js";
import { peopleIndexOf } from "../../src/policy/people-index.js";
import { isEmbargoed } from "../../src/policy/rules.js";
import { storeSetting } from "../../src/store/settings.js";
import { deleteWorks, FILES, saveWorks } from "../../src/store/works.js";
import { cli } from "../support/cli.js";
import { college, names, SOIL, trainedCollege, work, WORKS, worksIn } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { startRepository } from "../support/repository.js";

async function shown(plugin) {
  const tasks = ["venues", "supervisors", "related"];
  const answers = await Promise.all(tasks.map((task) => plugin.recommend(task, { ...SOIL, limit: 50 })));
  return new Set(answers.flatMap(worksIn));
}

describe("the policy gate", () => {
  const HIDDEN = ["soil-0", "soil-4"];
  const changed = (changes) => HIDDEN.map((id) => work(id, changes));

  for (const [cause, hide] of Object.entries({
    "a deletion": ({ store }) => deleteWorks(store, FILES, HIDDEN),
    "an embargo with a date": ({ add }) => add(changed({ embargoUntil: "2999-01-01" })),
    "an embargo without one": ({ add }) => add(changed({ access: "embargoed" })),
    "an excluded work": ({ store }) => storeSetting(store, "exclude.works", ["soil-0", work("soil-4").url]),
    "an excluded set": ({ store, add }) =>
      add(changed({ sets: ["drafts:2020"] })).then(() => storeSetting(store, "exclude.sets", ["drafts"])),
    "an excluded type": ({ store, add }) =>
      add(changed({ type: "dataset" })).then(() => storeSetting(store, "exclude.types", ["Dataset"])),
    "front matter": ({ add }) => add(changed({ type: "front-matter" })),
  })) {
    it(`applies ${cause} to a running service, without retraining`, async () => {
      const site = await trainedCollege();
      const plugin = await site.open();
      const before = await shown(plugin);
      assert.ok(HIDDEN.every((id) => before.has(id)));
      await hide(site);
      await eventually(async () =>
        assert.deepEqual(
          [...(await shown(plugin))].filter((id) => HIDDEN.includes(id)),
          [],
        ),
      );
      assert.ok((await shown(plugin)).has("soil-2"));
      assert.match((await plugin.recommend("related", { work: "soil-4" })).reason, /No such work/);
    });
  }

  it("outlasts the arrival of new works, which it shows, but not a change to a settled one", async () => {
    const { store } = await trainedCollege();
    const site = await Site.open(store);
    const { gate } = site;
    await saveWorks(store, FILES, [{ id: "fresh", title: "Fresh", textLanguages: [], digest: "1" }]);
    await site.refresh();
    assert.equal(site.gate, gate);
    assert.equal(gate.find("fresh").title, "Fresh");

    await deleteWorks(store, FILES, ["fresh"]);
    await site.refresh();
    assert.equal(site.gate.find("fresh"), undefined);

    await deleteWorks(store, FILES, HIDDEN);
    await site.refresh();
    assert.notEqual(site.gate, gate);
  });

  it("does not name someone who is known only from a work under embargo", async () => {
    const { store, add } = await trainedCollege();
    const report = work("soil-0", { id: "report", title: "A sealed report", authors: ["Quillon, Ysolde"] });
    const peopleWith = async (changes) => {
      await add([{ ...report, ...changes }]);
      return peopleIndexOf((await Site.open(store)).gate);
    };
    const [person] = (await peopleWith({})).find("Ysolde Quillon");
    assert.equal(person.name, "Quillon, Ysolde");

    const people = await peopleWith({ access: "embargoed" });
    assert.deepEqual(people.find("Ysolde Quillon"), []);
    assert.deepEqual(people.find(`p${person.id}`), []);
    assert.deepEqual(
      people.complete("quil", 5, () => true),
      [],
    );
  });

  it("masks before the best are taken, so that the list stays full", async () => {
    const plugin = await (await trainedCollege()).open({ "exclude.works": ["soil-0", "soil-4"] });
    assert.deepEqual(worksIn(await plugin.recommend("related", { ...SOIL, limit: 1 })), ["soil-2"]);
  });

  it("offers nobody and no venue whose works are all withheld", async () => {
    const plugin = await (
      await trainedCollege()
    ).open({ "exclude.works": [0, 1, 2, 3, 4, 5].map((at) => `soil-${at}`) });
    const query = { title: `${SOIL.title} and dwarf stars` };
    assert.deepEqual(names(await plugin.recommend("supervisors", query)), ["Okonkwo, Theo"]);
    assert.ok(!names(await plugin.recommend("venues", query)).includes("Journal of Imaginary Soils"));
  });

  it("shows a work that was trained on under embargo once it is released", async () => {
    const site = await trainedCollege(
      WORKS.map((each) => (each.id === "soil-4" ? { ...each, embargoUntil: "2999-01-01" } : each)),
    );
    assert.ok(!(await shown(await site.open())).has("soil-4"));
    await site.add([work("soil-4", { embargoUntil: "2020-01-01" })]);
    assert.ok((await shown(await site.open())).has("soil-4"));
  });

  it("ends an embargo on its day", () => {
    const thesis = { access: "embargoed", embargoUntil: "2030-05-02" };
    assert.deepEqual(
      ["2030-05-01", "2030-05-02"].map((day) => isEmbargoed(thesis, day)),
      [true, false],
    );
  });

  it("goes on showing a work when a richer copy of it arrives after training", async () => {
    const site = await trainedCollege([work("soil-0", { doi: "10.5555/one" }), ...WORKS.slice(1)]);
    await site.add([
      work("soil-0", { id: "copy", doi: "10.5555/one", abstract: "We dug forty pits in the clay." }),
    ]);
    const found = await shown(await site.open());
    assert.deepEqual([found.has("soil-0"), found.has("copy")], [false, true]);
  });

  it("hides a work as soon as a harvest brings an embargoed copy of it", async () => {
    const site = await trainedCollege([work("soil-0", { doi: "10.5555/one" }), ...WORKS.slice(1)]);
    const copy = work("soil-0", { id: "oai:made-up.example:1", doi: "10.5555/one" });
    const embargo =
      '<dim:field mdschema="dc" element="date" qualifier="embargo">2999-01-01</dim:field></dim:dim>';
    const { url } = await startRepository({
      works: [copy],
      rewrite: (xml) => xml.replace("</dim:dim>", embargo),
    });
    await cli(["harvest", url, "--data", site.data]);
    const found = await shown(await site.open());
    assert.deepEqual(
      ["soil-0", copy.id, "soil-2"].map((id) => found.has(id)),
      [false, false, true],
    );
  });

  describe("with two copies of one work", () => {
    async function copiesShown(first, second, settings) {
      const copies = [
        work("soil-0", { doi: "10.5555/one", ...first }),
        work("soil-0", { id: "copy", doi: "10.5555/one", ...second }),
      ];
      const plugin = await (await college([...copies, ...WORKS.slice(1)])).open(settings);
      await plugin.train();
      return [...(await shown(plugin))].filter((id) => ["soil-0", "copy"].includes(id));
    }

    it("shows one", async () => assert.equal((await copiesShown()).length, 1));

    it("shows neither if one is under embargo, unless the other is open", async () => {
      assert.deepEqual(await copiesShown({ access: "embargoed" }, {}), []);
      assert.deepEqual(await copiesShown({ access: "embargoed" }, { access: "open" }), ["copy"]);
    });

    it("shows the other if the set of either is excluded", async () => {
      const shownWithout = (set) =>
        copiesShown({ sets: ["journal"] }, { sets: ["preprints"] }, { "exclude.sets": [set] });
      assert.deepEqual(
        [await shownWithout("preprints"), await shownWithout("journal")],
        [["soil-0"], ["copy"]],
      );
    });

    it("shows neither if either is excluded by name", async () => {
      for (const id of ["soil-0", "copy"])
        assert.deepEqual(await copiesShown({}, {}, { "exclude.works": [id] }), []);
    });
  });
});
