import assert from "node:assert/strict";
import fc from "fast-check";
import { RepeatSieve } from "../../../../src/sources/oai/mapping/repeats.js";

describe("the sieve for repeated passages", () => {
  it("suspects the works that counting finds to share a passage with two others", () => {
    const passages = fc.uniqueArray(
      fc.nat(20).map((number) => `Passage ${number}`),
      { maxLength: 3 },
    );
    const property = fc.property(fc.array(passages, { maxLength: 20, size: "max" }), (works) => {
      const sieve = new RepeatSieve();
      works.forEach((own, at) => sieve.add(`work ${at}`, own));
      const isRepeated = (passage) => works.filter((own) => own.includes(passage)).length >= 3;
      assert.deepEqual(
        works.map((_, at) => sieve.isSuspect(`work ${at}`)),
        works.map((own) => own.some(isRepeated)),
      );
      assert.ok(
        works
          .flat()
          .filter(isRepeated)
          .every((passage) => sieve.mayRepeat(passage)),
      );
    });
    fc.assert(property);
  });
});
