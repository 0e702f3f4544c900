import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { list } from "tar";
import { parseStringPromise } from "xml2js";
import { packagePath } from "../../src/common/package.js";
import { LANGUAGES } from "../../src/translations/translate.js";
import { cli } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

describe("scholarmatch ojs-plugin", () => {
  let files;

  before(async () => {
    const archive = join(scratchFolder(), "scholarmatch-ojs.tar.gz");
    const { status, stderr } = await cli(["ojs-plugin", "--output", archive]);
    assert.deepEqual([status, stderr], [0, ""]);
    const entries = [];
    const onReadEntry = (entry) => entries.push(entry.concat().then((data) => [entry.path, String(data)]));
    await list({ file: archive, strict: true, onReadEntry });
    files = new Map(await Promise.all(entries));
  });

  it("writes one folder, named as its version.xml says, with the class and a loader for OJS 3.3", async () => {
    const { version } = await parseStringPromise(files.get("scholarmatch/version.xml"), {
      explicitArray: false,
    });
    assert.ok([...files.keys()].every((name) => name.startsWith(`${version.application}/`)));
    assert.ok(files.has(`scholarmatch/${version.class}.php`) && files.has("scholarmatch/index.php"));
    assert.match(version.release, /^\d+\.\d+\.\d+\.\d+$/);
  });

  it("carries its own copy of the script", () => {
    assert.equal(files.get("scholarmatch/widget.js"), readFileSync(packagePath("dist/widget.js"), "utf8"));
  });

  it("has every string in every language", () => {
    const keysIn = (language) => Object.keys(JSON.parse(files.get(`scholarmatch/strings/${language}.json`)));
    for (const language of LANGUAGES) assert.deepEqual(keysIn(language), keysIn("en"), language);
  });

  it("warns of a name that OJS 3.3 would refuse", async () => {
    const { status, stderr } = await cli(["ojs-plugin", "--output", join(scratchFolder(), "plugin.tar.gz")]);
    assert.equal(status, 0);
    assert.match(stderr, /rename it to scholarmatch-ojs\.tar\.gz/);
  });

  it("says when it cannot write", async () => {
    const { status, stderr } = await cli([
      "ojs-plugin",
      "--output",
      join(scratchFolder(), "missing/a.tar.gz"),
    ]);
    assert.notEqual(status, 0);
    assert.match(stderr, /was not written/);
  });
});
