import assert from "node:assert/strict";
import fc from "fast-check";
import { Table } from "../../../src/corpus/catalogue/table.js";

/** Some share a bucket. */
const KEYS = [0, 1, 1024, -(2 ** 31)];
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

  it("keeps every row as it grows, and visits only what the rows hold now", () => {
    const table = new Table();
    const lookup = table.lookup((keys) => keys);
    for (let id = 0; id < 3000; id++) table.set(id, [id % 7, 10 + id]);
    lookup.catchUp(1500);
    table.set(3, [5]);
    table.set(10, undefined);
    const ids = [...Array(3000).keys()];
    for (const key of [3, 5, 13, 3009])
      assert.deepEqual(
        lookup.idsUnder(key).sort((a, b) => a - b),
        ids.filter((id) => table.get(id)?.includes(key)),
      );
    const visited = ids.map(() => []);
    lookup.forEach((key, id) => visited[id].push(key));
    assert.deepEqual(
      visited,
      ids.map((id) => table.get(id) ?? []),
    );
  });
});
