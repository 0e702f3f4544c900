import assert from "node:assert/strict";
import fc from "fast-check";
import { takeColumns } from "../../src/math/columns.js";
import { incidenceOf, rescaled, takeRows, transpose } from "../../src/math/sparse.js";

describe("taking columns", () => {
  it("gives the rows of the transpose, whether it reads a row or searches it", () => {
    const column = fc.nat(199);
    const rows = fc.array(fc.uniqueArray(column, { maxLength: 150, size: "max" }), { maxLength: 5 });
    const agrees = fc.property(rows, fc.array(column, { maxLength: 4 }), (lists, columns) => {
      const ones = incidenceOf(
        lists.map((list) => list.sort((a, b) => a - b)),
        200,
      );
      const matrix = rescaled(
        ones,
        (row) => row + 1,
        (at) => at + 1,
      );
      assert.deepEqual(takeColumns(matrix, columns), takeRows(transpose(matrix), columns));
    });
    fc.assert(agrees, { seed: 1 });
  });
});
