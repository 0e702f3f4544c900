import assert from "node:assert/strict";
import fc from "fast-check";
import { joinList, readCell, splitList, writeCell } from "../../../../src/sources/files/tables/cells.js";

const awkward = fc
  .string({ unit: fc.constantFrom(..."a ;|'\"=+-@[],", "NA", "&amp;", "null") })
  .map((text) => text.trim());

describe("cells", () => {
  it("splits lists as people and programs write them", () => {
    for (const cell of ["a; b", "a;b", "a || b", '["a","b"]', "['a', 'b']"])
      assert.deepEqual(splitList(cell), ["a", "b"]);
    assert.deepEqual(splitList("a; b||c"), ["a; b", "c"]);
    assert.deepEqual(splitList("Ode &amp; Lee; Jos&eacute; Brown"), ["Ode &amp; Lee", "Jos&eacute; Brown"]);
    assert.deepEqual(splitList("; a77"), ["", "a77"]);
    assert.deepEqual(splitList("[1] Ode; [2] Lee"), ["[1] Ode", "[2] Lee"]);
  });

  it("reads back any list that it wrote", () => {
    const roundTrip = (items) => assert.deepEqual(splitList(readCell(writeCell(joinList(items)))), items);
    fc.assert(fc.property(fc.array(awkward, { minLength: 1 }), roundTrip), { numRuns: 3000 });
  });

  it("reads back any text that it wrote, and never writes a formula", () => {
    const roundTrip = (text) => {
      assert.equal(readCell(writeCell(text)), text);
      assert.doesNotMatch(writeCell(text), /(^|;)"*[=+@-]/);
    };
    fc.assert(fc.property(awkward, roundTrip), { numRuns: 3000 });
  });

  it("takes the markers of a missing value for nothing", () => {
    assert.deepEqual(["NA", " #N/A ", "NULL", "Na", "'Tis"].map(readCell), ["", "", "", "Na", "'Tis"]);
  });
});
