import fc from "fast-check";
import { Layer } from "../../src/math/layer.js";
import { anyMatrix, anyVector, assertClose, dot, product, sparseVector } from "../support/matrices.js";

describe("a layer", () => {
  it("gathers, scatters and takes dot products as dense matrices do, with vectors of any length", () => {
    const anyCase = fc
      .tuple(fc.constantFrom(3, 1300), fc.constantFrom(1, 16, 21))
      .chain(([height, width]) => fc.tuple(anyMatrix(height, width), anyVector(height), anyVector(width)));
    fc.assert(
      fc.property(anyCase, ([rows, vector, cells]) => {
        const weights = Float32Array.from(rows.flat());
        const layer = new Layer(weights, cells.length);
        layer.gather(sparseVector([...vector, 1]));
        assertClose(layer.cells, product([vector], rows));

        layer.cells.set(cells);
        const dotted = sparseVector(vector);
        layer.dots(dotted);
        assertClose(
          dotted.values,
          Array.from(dotted.indices, (row) => dot(rows[row], cells)),
        );

        layer.scatter(sparseVector([...vector, 1]), -0.5);
        layer.writeBack();
        assertClose(
          weights,
          rows.map((row, i) => row.map((weight, j) => weight - 0.5 * vector[i] * cells[j])),
        );
      }),
      { numRuns: 12 },
    );
  });
});
