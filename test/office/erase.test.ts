import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { Bundles } from "../../src/bundles/bundles.js";
import { rename } from "../../src/corpus/identity/decisions.js";
import { enqueue } from "../../src/jobs/jobs.js";
import { dossierOf } from "../../src/office/dossier.js";
import { eraseFromStore } from "../../src/office/erase.js";
import { logChange } from "../../src/store/console/change-log.js";
import { endJob } from "../../src/store/jobs/jobs.js";
import { exportText } from "../../src/transfer/export.js";
import { cli, fromLines } from "../support/cli.js";
import { names, SOIL } from "../support/college.js";
import { faculty, thesis, THESES } from "../support/faculty.js";

const works = async (site) => fromLines(await text(exportText(site.store, "works", "jsonl")));

async function everyRow({ store }) {
  const rows = [];
  for (const { name, schema } of await store.introspection.getTables())
    rows.push(
      await store
        .selectFrom(schema ? `${schema}.${name}` : name)
        .selectAll()
        .execute(),
    );
  return JSON.stringify(rows);
}

describe("all that is held about a person", () => {
  let site, id;

  before(async () => {
    site = await faculty();
    id = await site.id("Marlowe, Ines");
    await site.load("roster", "name,status,note\nInes Marlowe,leave,a private reason");
    await site.load("lineage", "student,advisor,degree,year\nInes Marlowe,Petra Zwick,MSc,1994");
    await rename(site.store, id, "Ines Marlowe-Reed");
    await logChange(site.store, {
      who: "clerk",
      area: "People",
      what: "Saved the entry of Ines Marlowe-Reed.",
    });
    await endJob(site.store, await enqueue(site.store, "settle", {}), {
      error: "Marlowe, Ines is ambiguous.",
    });
  });

  it("is exported as one file", async () => {
    const dossier = JSON.parse(await dossierOf(site.store, await site.person("Ines Marlowe-Reed")));
    assert.deepEqual(
      dossier.works.map((work) => `${work.id} ${work.namedAmong}`),
      ["t1 authors", "t2 advisors", "t3 advisors"],
    );
    assert.equal(dossier.roster[0].note, "a private reason");
    assert.equal(dossier.importedLineage[0].advisorName, "Petra Zwick");
    assert.match(dossier.decisions[0].summary, /^Renamed/);
    assert.equal(dossier.changeLog.length, 1);
  });

  it("is erased only on confirmation, from every table, with every older bundle", async () => {
    const bundles = async () =>
      (await new Bundles(site.store, site.data).history()).map((bundle) => bundle.id);
    const [old] = await bundles();
    const refused = await cli(["people", "erase", id, "--data", site.data]);
    assert.match(refused.stderr, /would erase Ines Marlowe-Reed from 3 works .* add --yes/);
    assert.match(await everyRow(site), /Marlowe/);

    assert.equal((await cli(["people", "erase", id, "--yes", "--data", site.data])).status, 0);
    assert.doesNotMatch(await everyRow(site), /marlowe|private reason/i);
    assert.deepEqual(
      (await bundles()).map((each) => each > old),
      [true],
    );
    assert.ok(names(await site.ask(SOIL)).includes("Abara, Nkem"));
  });

  it("stays erased when the source or a roster names the person again", async () => {
    await site.add([...THESES, thesis("t10", "Ito, Wen", ["Ines MARLOWE"], "MSc", 2024, "Peat")]);
    const { messages } = await site.load("roster", "name,status\nInes Marlowe,available");
    assert.match(messages[0], /has been erased/);
    assert.doesNotMatch(await everyRow(site), /marlowe/i);
    assert.deepEqual((await works(site)).find((work) => work.id === "t3").advisors, ["Okonkwo, Theo"]);
  });

  it("is erased in the form that was shown too, where the source wrote it in TeX", async () => {
    const own = await faculty([thesis("t1", "Abara, Nkem", ['M\\"uller, Ute'], "PhD", 2020, "Clay")], {
      trained: false,
    });
    await logChange(own.store, { who: "clerk", area: "People", what: "Müller, Ute has opted out." });
    await rename(own.store, await own.id("Müller, Ute"), "Tina Baker");
    await eraseFromStore(own.store, await own.person("Tina Baker"));
    assert.doesNotMatch(await everyRow(own), /ller, Ute/);
  });

  it("is erased without touching a namesake", async () => {
    const [first, second] = THESES.slice(-2);
    const two = await faculty(THESES, { trained: false });
    const erased = await two.person("Rivers, Sam");
    await eraseFromStore(two.store, erased);
    await two.add(THESES);
    const kept = (await works(two)).filter(({ advisors }) => advisors?.includes("Rivers, Sam"));
    const other = erased.identifiers[0].endsWith(first.advisorIds[0]) ? second : first;
    assert.deepEqual(
      kept.map((work) => [work.id, work.advisorIds]),
      [[other.id, other.advisorIds]],
    );
  });
});
