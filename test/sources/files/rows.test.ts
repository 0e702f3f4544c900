import assert from "node:assert/strict";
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
  it("are left out, and counted", async () => {
    assert.deepEqual(await read('Ada,full,3\nSubtotal,,3\nBo,full,1\nAverage:,,"2,0"\nTOTAL,,4 places'), {
      names: ["Ada", "Bo"],
      messages: ["staff: left out 3 records summing up the others."],
    });
  });

  it("do not include a person with such a name, whose faults are reported like anyone's", async () => {
    assert.deepEqual(await read("Sum,full,3\nMean,2,3\nSum,,\nSum,,many"), {
      names: ["Sum", "Mean"],
      messages: ["staff, line 4: it has no status.", "staff, line 5: it has no status."],
    });
  });
});
