import assert from "node:assert/strict";
import { hash } from "node:crypto";
import fc from "fast-check";
import { WORK_FIELD_NAMES } from "../../src/corpus/work.js";
import { digestOf } from "../../src/sources/digests.js";

const plainDigest = (work) =>
  hash("sha1", JSON.stringify(WORK_FIELD_NAMES.map((field) => work[field])), "base64url");

describe("a work's digest", () => {
  it("is the hash that stores already hold, and so is that of a copy in another language", () => {
    const works = fc.dictionary(fc.constantFrom(...WORK_FIELD_NAMES), fc.jsonValue({ maxDepth: 1 }));
    fc.assert(
      fc.property(works, (work) => {
        const copy = { ...work, language: "pt", translations: [{ title: "Outro" }] };
        assert.equal(digestOf(work).value, plainDigest(work));
        assert.equal(digestOf(work).ofCopy(copy), plainDigest(copy));
      }),
    );
  });
});
