import assert from "node:assert/strict";
import fc from "fast-check";
import { PrefixIndex } from "../../src/text/prefix-index.js";

describe("the prefix index", () => {
  it("finds what a look at every item finds", () => {
    const words = fc.array(fc.stringMatching(/^[abé]{1,3}$/), { minLength: 1, maxLength: 3 });
    const property = fc.property(fc.array(words), words, (items, prefixes) => {
      const expected = items.filter((item) =>
        prefixes.every((prefix) => item.some((word) => word.startsWith(prefix))),
      );
      assert.deepEqual(new Set(new PrefixIndex(items, (item) => item).find(prefixes)), new Set(expected));
    });
    fc.assert(property, { seed: 1 });
  });
});
