import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { LONGEST_RECORD } from "../../../../src/sources/files/input.js";
import { jsonObjectsOf } from "../../../../src/sources/files/json/documents.js";
import { jsonLinesOf, readJsonLines } from "../../../../src/sources/files/json/lines.js";
import { fileOf } from "../../../support/files.js";
import { scratchFolder } from "../../../support/scratch.js";

const all = (items) => Readable.from(items).toArray();
const linesIn = (content) => all(readJsonLines(fileOf(content)));

function inChunks(text, size) {
  const bytes = Buffer.from(text);
  const chunks = [];
  for (let start = 0; start < bytes.length; start += size) chunks.push(bytes.subarray(start, start + size));
  return { name: "test", head: bytes, bytes: Readable.from(chunks) };
}

const objects = fc.array(
  fc.dictionary(
    fc.string(),
    fc.oneof(fc.string({ unit: "grapheme" }), fc.array(fc.constantFrom('"}', "\\", "{["))),
  ),
);
const chunkSize = fc.integer({ min: 1, max: 40 });

describe("JSON Lines", () => {
  it("numbers lines as an editor does, blank ones included", async () => {
    assert.deepEqual(await linesIn('\uFEFF{"a":1}\r\n\r\n  \n[2]\r3'), [
      { line: 1, value: { a: 1 } },
      { line: 4, value: [2] },
      { line: 5, value: 3 },
    ]);
  });

  it("gives the same lines wherever the chunks are cut", () =>
    fc.assert(
      fc.asyncProperty(objects, chunkSize, fc.constantFrom("\n", "\r\n", "\r"), async (values, size, end) => {
        const lines = values.map((value) => JSON.stringify(value));
        const expected = lines.map((line, at) => ({ line: at + 1, value: JSON.parse(line) }));
        assert.deepEqual(await all(jsonLinesOf(inChunks(lines.join(end), size))), expected);
      }),
    ));

  it("reports a broken line without quoting it, and reads on", async () => {
    assert.deepEqual(await linesIn('{"title": secret draft}\n1'), [
      { line: 1, problem: "it is not valid JSON" },
      { line: 2, value: 1 },
    ]);
  });

  it("reads gzip and UTF-16", async () => {
    const utf16 = Buffer.from('\uFEFF"é"\n', "utf16le");
    for (const bytes of [gzipSync('"é"\n'), utf16, Buffer.from(utf16).swap16(), gzipSync(utf16)])
      assert.deepEqual(await linesIn(bytes), [{ line: 1, value: "é" }]);
  });

  it("refuses bytes that are not Unicode rather than misread them", () =>
    assert.rejects(linesIn(Buffer.from('"José"\n', "latin1")), /not in UTF-8/));

  it("refuses deep nesting and overlong lines", async () => {
    const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);
    assert.ok("value" in (await linesIn(nested(32)))[0]);
    assert.match((await linesIn(nested(100_000)))[0].problem, /more than 32 levels/);
    await assert.rejects(linesIn(`1\n${"9".repeat(LONGEST_RECORD + 1)}`), /Line 2 .* more than 16,000,000/);
  });

  it("says why a file cannot be read", async () => {
    await assert.rejects(all(readJsonLines(`${scratchFolder()}/absent`)), /absent does not exist/);
    await assert.rejects(all(readJsonLines(scratchFolder())), /is a folder/);
    await assert.rejects(linesIn(gzipSync("1\n".repeat(50_000)).subarray(0, -20)), /incomplete gzip/);
  });
});

describe("JSON laid out freely", () => {
  it("gives what parsing the whole array gives, wherever the chunks are cut", () =>
    fc.assert(
      fc.asyncProperty(objects, chunkSize, fc.nat(2), async (values, size, indent) => {
        const json = JSON.stringify(values, null, indent);
        const found = await all(jsonObjectsOf(inChunks(json, size)));
        assert.deepEqual(
          found.map(({ value }) => value),
          JSON.parse(json),
        );
      }),
    ));

  it("places each object by its first line", async () => {
    assert.deepEqual(await all(jsonObjectsOf(inChunks('[\r\n{\r\n"a": 1\r\n},\r\n{a}\r\n]', 3))), [
      { line: 2, value: { a: 1 } },
      { line: 5, problem: "it is not valid JSON" },
    ]);
  });

  it("refuses an array that is cut short or holds other things", async () => {
    await assert.rejects(all(jsonObjectsOf(inChunks("[{},", 9))), /cut short/);
    await assert.rejects(all(jsonObjectsOf(inChunks("[{},\n7]", 9))), /Line 2 .* other than a JSON object/);
  });
});
