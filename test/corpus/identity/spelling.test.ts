import fc from "fast-check";
import { slipBetween } from "../../../src/corpus/identity/spelling.js";

/** Every word that one slip makes of this one. */
function slipsOf(word) {
  const places = Array.from({ length: word.length + 1 }, (_, at) => [word.slice(0, at), word.slice(at)]);
  return places.flatMap(([head, tail]) => [
    head + tail.slice(1),
    head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2),
    ...[..."abc"].flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
  ]);
}

describe("slipBetween", () => {
  it("agrees with trying every slip", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 4 });
    fc.assert(
      fc.property(
        word,
        word,
        (a, b) => (slipBetween(a, b) !== undefined) === (a !== b && slipsOf(a).includes(b)),
      ),
      { numRuns: 2000 },
    );
  });
});
