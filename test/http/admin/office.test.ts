import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import readWorkbook from "read-excel-file/node";
import { listJobs } from "../../../src/jobs/jobs.js";
import { listChanges } from "../../../src/store/console/change-log.js";
import { openConsole } from "../../support/console.js";
import { faculty } from "../../support/faculty.js";

const ROSTER = `name,status,capacity,load,role
Ines Marlowe,available,3,2,
Nkem Abara,available,1,0,
Theo Okonkwo,available,5,0,co-supervisor
Hugo Vantongeren,leave,5,0,`;

const PROPOSALS = `Student,Title
=Wen Ito,Earthworms in barley fields and the erosion of clay soil
Xan Roe,Drainage and erosion of clay
Yul Amis,Telescope spectra of dwarf stars
Zia Bell,Xylophone zeugmas`;

describe("the office's screens", () => {
  let site, office;
  const run = (content, fields) => office.post("/cohort", fields, { name: "cohort.csv", content });

  before(async () => {
    site = await faculty();
    await site.load("roster", ROSTER);
    office = await openConsole(site, { role: "office" });
  });

  it("allocate a cohort within capacities, to those who may lead, in cells that stay text", async () => {
    const { text } = await run(PROPOSALS, { format: "csv" }).expect(200);
    const [wen, xan, yul, zia] = parse(text, { bom: true, columns: true });
    assert.equal(wen.Student, "'=Wen Ito");
    assert.deepEqual(
      [wen["Proposed supervisor"], xan["Proposed supervisor"]],
      ["Abara, Nkem", "Marlowe, Ines"],
    );
    assert.deepEqual([yul["Proposed supervisor"], yul["Shortlist 1"]], ["", "Okonkwo, Theo"]);
    assert.match(zia.Note, /None of these words/);
    assert.doesNotMatch(text, /Vantongeren/);
  });

  it("give the cohort as a workbook, and keep nothing of it", async () => {
    const { body } = await run(PROPOSALS, {})
      .buffer()
      .parse((response, done) => buffer(response).then((bytes) => done(null, bytes)));
    const [allocation, , supervisors] = await readWorkbook(body);
    assert.equal(allocation.data[1][1], "=Wen Ito");
    assert.deepEqual(supervisors.data.find(([name]) => name === "Marlowe, Ines").slice(2, 4), [1, 1]);
    const kept = JSON.stringify([await listChanges(site.store), await listJobs(site.store), site.warnings]);
    assert.match(kept, /Ran a cohort of 4 proposals/);
    assert.doesNotMatch(kept, /Wen Ito|barley|cohort\.csv/);
  });

  it("refuse a cohort with a faulty row, no header or too many rows", async () => {
    await run("title,degree\nClay,black belt").expect(400, /degree is &quot;black belt&quot;/);
    await run("a,b\n1,2").expect(400, /no row near its top/);
    await run(`title\n${"Clay\n".repeat(1001)}`).expect(400, /more than 1000 proposals/);
  });

  it("hand back what was typed when a roster entry is refused", async () => {
    const form = {
      name: "Ines Marlowe",
      status: "leave",
      leaveFrom: "2031-01-01",
      leaveUntil: "2030-01-01",
      interests: "<b>peat",
    };
    const { text } = await office.post(`/people/${await site.id("Marlowe, Ines")}/roster`, form).expect(400);
    assert.match(text, /the leave ends on 2030-01-01/);
    assert.match(text, /&lt;b&gt;peat/);
  });

  it("download a roster that imports unchanged", async () => {
    const { text } = await office.get("/roster/roster.csv").expect(200);
    assert.equal(
      (await site.load("roster", text)).summary,
      "0 people added to the roster, 0 updated, 4 unchanged.",
    );
  });

  it("add no second person under a known name, and erase nobody unconfirmed", async () => {
    await office.post("/people", { name: "Saga Lindqvist" }).expect(400, /already known/);
    await office.post(`/people/${await site.id("Lindqvist, Saga")}/erase`).expect(400, /Nothing was erased/);
  });
});
