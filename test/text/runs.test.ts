import assert from "node:assert/strict";
import fc from "fast-check";
import { Runs, SpellingTable } from "../../src/text/runs.js";
import { runsOf } from "../../src/text/words.js";

const PIECES = ["a", "B", "é", "\u0301", "7", " ", "-", "漢", "𠀀", "😀", "\ud800", "\udc00", "ि", "क", "Ａ"];
const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join(""));

describe("runs of letters", () => {
  it("are those that a regular expression finds", () => {
    fc.assert(
      fc.property(anyText, (text) =>
        assert.deepEqual(runsOf(text), text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []),
      ),
      { numRuns: 500 },
    );
  });

  it("are remembered as a Map remembers them, even when their hashes are equal", () => {
    const text = fc.sample(anyText, 2000).join(" ");
    for (const hashOf of [(hash) => hash, (hash) => hash & 63]) {
      const [table, plain] = [new SpellingTable(), new Map()];
      for (const run = new Runs(text); run.next();) {
        run.hash = hashOf(run.hash);
        assert.equal(table.get(run), plain.get(run.spelling));
        if (plain.has(run.spelling)) continue;
        table.add(run, plain.size);
        plain.set(run.spelling, plain.size);
      }
      assert.ok(plain.size > 500);
    }
  });
});
