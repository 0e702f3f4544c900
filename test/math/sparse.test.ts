import assert from "node:assert/strict";
import fc from "fast-check";
import {
  dotRows,
  multiply,
  rescaled,
  SparseBuilder,
  sumOf,
  sumRows,
  takeRows,
  transpose,
} from "../../src/math/sparse.js";
import {
  anyMatrix,
  anyVector,
  assertClose,
  dense,
  dot,
  product,
  sparse,
  sparseVector,
  transposed,
} from "../support/matrices.js";

describe("sparse matrices", () => {
  it("add, give up rows and scale as dense ones do", () => {
    fc.assert(
      fc.property(anyMatrix(4, 6), anyMatrix(4, 6), (a, b) => {
        const cells = (cell) => a.map((row, i) => row.map((value, j) => cell(value, i, j)));
        assertClose(
          dense(sumOf(sparse(a), sparse(b))),
          cells((value, i, j) => value + b[i][j]),
        );
        assertClose(dense(takeRows(sparse(a), [3, 0, 3])), [a[3], a[0], a[3]]);
        assertClose(
          dense(
            rescaled(
              sparse(a),
              (i) => i + 1,
              (j) => j - 2,
            ),
          ),
          cells((value, i, j) => value * (i + 1) * (j - 2)),
        );
      }),
    );
  });

  it("transpose as dense ones do", () => {
    fc.assert(
      fc.property(anyMatrix(5, 7), (rows) => assertClose(dense(transpose(sparse(rows))), transposed(rows))),
    );
  });

  it("multiply as dense ones do", () => {
    fc.assert(
      fc.property(anyMatrix(4, 6), anyMatrix(6, 5), (left, right) =>
        assertClose(dense(multiply(sparse(left), sparse(right))), product(left, right)),
      ),
    );
  });

  it("multiply with a vector on either side", () => {
    fc.assert(
      fc.property(anyMatrix(6, 6), anyVector(6), (rows, vector) => {
        assertClose(sumRows(sparseVector(vector), sparse(rows)), product([vector], rows));
        assertClose(
          dotRows(sparse(rows), Float32Array.from(vector)),
          rows.map((row) => dot(row, vector)),
        );
      }),
    );
  });

  it("sum what is added to one cell, as the builder grows", () => {
    const builder = new SparseBuilder();
    for (let row = 0; row < 2; row++) {
      for (let step = 0; step < 3000; step++) builder.add(step % 1000, 1);
      builder.endRow();
    }
    const matrix = builder.finish(1000);
    assert.equal(matrix.values.length, 2000);
    assert.deepEqual(dense(matrix), Array(2).fill(Array(1000).fill(3)));
  });
});
