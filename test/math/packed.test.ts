import assert from "node:assert/strict";
import { pack, packColumns, sumPackedRows, unpackRows } from "../../src/math/packed.js";
import { Random } from "../../src/math/random.js";
import { incidenceOf, rescaled, takeRows, transpose } from "../../src/math/sparse.js";
import { assertClose, product, sparse, sparseVector } from "../support/matrices.js";

describe("a packed matrix", () => {
  const random = new Random(1);
  const someRows = (width) =>
    [1, 1, 0.6, 0, 0.01].map((density) =>
      Array.from({ length: width }, () => (random.next() < density ? 3 * random.next() : 0)),
    );

  it("sums rows as the plain product does, for rows of no, one and several pieces", () => {
    const vector = [0.5, 0, -2, 1, 0.25];
    for (const width of [1, 7, 256, 4096, 9001, 30]) {
      const rows = someRows(width);
      assertClose(sumPackedRows(sparseVector(vector), pack(sparse(rows))), product([vector], rows)[0], 1e-4);
    }
  });

  it("gives back the rows that went in", () => {
    const matrix = sparse(someRows(300));
    const wanted = [4, 0, 3, 0];
    const [{ values, ...shape }, { values: plain, ...plainShape }] = [
      unpackRows(pack(matrix), wanted),
      takeRows(matrix, wanted),
    ];
    assert.deepEqual(shape, plainShape);
    assertClose(values, plain);
  });

  it("is the same whether it is turned before packing or on the way", () => {
    const matrix = sparse(someRows(300));
    assert.deepEqual(packColumns(matrix), pack(transpose(matrix)));
  });

  it("keeps every entry of a million columns, to within one step in 4,095", () => {
    const columns = [0, 1, 999_999];
    const values = [1, 1e-9, 0.3];
    const matrix = rescaled(
      incidenceOf([columns], 1_000_000),
      () => 1,
      (column) => values[columns.indexOf(column)],
    );
    const unpacked = unpackRows(pack(matrix), [0]);
    assert.deepEqual([...unpacked.indices], columns);
    values.forEach((value, at) => {
      assert.ok(unpacked.values[at] > 0 && Math.abs(unpacked.values[at] - value) <= 1 / 4095);
    });
  });
});
