import assert from "node:assert/strict";
import { readDay, readYear } from "../../../src/sources/files/dates.js";

describe("dates in files", () => {
  it("finds the year in numbers and dates", () => {
    const spellings = [
      "2021",
      "2021.0",
      "2,021",
      "2021-05-04",
      "4/5/2021",
      "May 2021",
      "[2021]",
      "20210504",
      "44320",
    ];
    for (const text of spellings) assert.equal(readYear("year", text), 2021, text);
    assert.equal(readYear("year", "n.d."), undefined);
    assert.throws(() => readYear("year", "4/5/21"), /no four-digit year/);
  });

  it("reads a day in any spelling that leaves no doubt", () => {
    const spellings = [
      "2031-03-04",
      "2031/3/4",
      "04.03.2031",
      "4 Mar 2031",
      "March 4, 2031",
      "2031-03-04T10:00:00Z",
      "47911",
    ];
    for (const text of spellings) assert.equal(readDay("end", text), "2031-03-04", text);
    for (const text of ["25/12/2030", "12/25/2030", "25-12-2030 0:00"])
      assert.equal(readDay("end", text), "2030-12-25");
    assert.equal(readDay("end", "2030-02"), "2030-02-28");
  });

  it("offers both readings of a doubtful day, and refuses an impossible one", () => {
    assert.throws(() => readDay("end", "03/04/2031"), /write 2031-04-03 or 2031-03-04/);
    assert.throws(() => readDay("end", "2031-02-30"), /not a date/);
  });
});
