import { sumLongRows } from "../../src/math/long-rows.js";
import { Random } from "../../src/math/random.js";
import { assertClose, product, sparse, sparseVector } from "../support/matrices.js";

describe("a sum of long rows", () => {
  it("is the plain product, for rows of no, one and several pieces, and for one width after another", () => {
    const random = new Random(1);
    const vector = [0.5, 0, -2, 1, 0.25];
    for (const width of [1, 7, 4096, 9001, 30]) {
      const rows = [1, 1, 0.6, 0, 0.01].map((density) =>
        Array.from({ length: width }, () => (random.next() < density ? random.next() : 0)),
      );
      assertClose(sumLongRows(sparseVector(vector), sparse(rows)), product([vector], rows)[0]);
    }
  });
});
