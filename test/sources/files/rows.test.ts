import assert from "node:assert/strict";
import { readProposals } from "../../../src/office/cohort.js";
import { inputOf } from "../../../src/sources/files/input.js";
import { RowReader } from "../../../src/sources/files/rows.js";

// Everyone here is made up.
const FORMAT = {
  items: "people",
  columns: { name: [], status: [], places: [] },
  required: ["name", "status"],
};

async function read(table) {
  const reader = new RowReader(FORMAT, { skipInvalid: true });
  const file = await inputOf("staff", Buffer.from(`name,status,places\n${table}`));
  return { names: await reader.readAll([file], ({ name }) => name), messages: reader.reports.messages() };
}

describe("a table's rows of totals", () => {
  it("are left out, and named", async () => {
    assert.deepEqual(await read('Ada,full,3\nSubtotal,,3\nBo,full,1\nAverage:,,"2,0"\nTOTAL,,4 places'), {
      names: ["Ada", "Bo"],
      messages: [3, 5, 6].map((line) => `staff: left out line ${line}, which sums up the others.`),
    });
  });

  it("do not include a person with such a name, whose faults are reported like anyone's", async () => {
    assert.deepEqual(await read("Sum,full,3\nMean,2,3\nSum,,3\nTotal,,many"), {
      names: ["Sum", "Mean"],
      messages: ["staff, line 4: it has no status.", "staff, line 5: it has no status."],
    });
  });
});

describe("a cohort's row of totals", () => {
  const proposalsIn = async (table) => readProposals(await inputOf("cohort", Buffer.from(table)));

  it("is no proposal", async () => {
    const proposals = await proposalsIn("student,title\nAda,Tides of clay\nTotal,1");
    assert.deepEqual(
      proposals.map(({ student }) => student),
      ["Ada"],
    );
  });

  it("is told from a student called Sum, and from a proposal called Total", async () => {
    await assert.rejects(proposalsIn("student,title,id\nAda,Clay,1\nSum,,2027001"), ({ messages }) =>
      /line 3: it has no title/.test(messages[0]),
    );
    assert.equal((await proposalsIn("title,id\nTotal,2027001")).length, 1);
  });
});
