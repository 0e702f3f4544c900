import assert from "node:assert/strict";
import fc from "fast-check";
import { Table } from "../../src/corpus/table.js";

const KEYS = [0, 1, 2, 3];
const step = fc.record({
  id: fc.nat(8),
  keys: fc.option(fc.array(fc.constantFrom(...KEYS), { maxLength: 4 }), { nil: undefined }),
  filed: fc.nat(3),
  isAsked: fc.boolean(),
});

describe("a table's lookup", () => {
  it("finds what a pass over the rows would, whatever was added, replaced or deleted since it was last asked", () => {
    const agrees = fc.property(fc.array(step, { minLength: 1, maxLength: 60, size: "max" }), (steps) => {
      const table = new Table();
      const lookup = table.lookup(({ keys }) => keys);
      const twin = new Map();
      for (const { id, keys, filed, isAsked } of steps) {
        table.set(id, keys && { id, keys });
        if (keys) twin.set(id, { id, keys });
        else twin.delete(id);
        lookup.catchUp(filed);

        const rows = [...twin.values()].sort((a, b) => a.id - b.id);
        assert.deepEqual([table.size, table.values()], [rows.length, rows]);
        for (const key of isAsked ? KEYS : [])
          assert.deepEqual(
            lookup.find(key),
            rows.filter((row) => row.keys.includes(key)),
          );
      }
    });
    fc.assert(agrees, { seed: 1 });
  });
});
