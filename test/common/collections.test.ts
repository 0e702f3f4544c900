import assert from "node:assert/strict";
import fc from "fast-check";
import { leaders } from "../../src/common/collections.js";

describe("the leaders", () => {
  it("are those that sorting all the items that count would put first", () => {
    const item = fc.record({ value: fc.option(fc.nat(5), { nil: undefined }), slack: fc.nat(2) });
    const agrees = fc.property(fc.array(item), fc.integer({ min: 1, max: 4 }), (items, limit) => {
      const sorted = items.filter(({ value }) => value !== undefined).sort((a, b) => b.value - a.value);
      const found = leaders(
        items,
        limit,
        ({ value = 5, slack }) => value + slack,
        ({ value }) => value,
      );
      assert.deepEqual(found, sorted.slice(0, limit));
    });
    fc.assert(agrees, { seed: 1 });
  });
});
