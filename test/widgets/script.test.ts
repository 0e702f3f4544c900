import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { packagePath } from "../../src/common/package.js";

describe("the widget script", () => {
  const script = readFileSync(packagePath("dist/widget.js"), "utf8");

  it("is at most 15 kB gzipped, with every host and language", () => {
    const { length } = gzipSync(script);
    assert.ok(length <= 15_000, `It is ${length} bytes.`);
  });

  it("uses no cookie or browser storage, and never parses text as markup or code", () => {
    assert.doesNotMatch(
      script,
      /\.cookie|localStorage|sessionStorage|indexedDB|innerHTML|insertAdjacentHTML|\beval\(/,
    );
  });
});
