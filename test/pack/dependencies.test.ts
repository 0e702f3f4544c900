import assert from "node:assert/strict";
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { layOutDependencies } from "../../src/pack/dependencies.js";
import { scratchFolder } from "../support/scratch.js";

function layoutOf(packages) {
  const host = realpathSync(scratchFolder());
  const path = (folder) => join(host, `/${folder}`.replaceAll("/", "/node_modules/"));
  for (const [folder, manifest] of Object.entries(packages)) {
    mkdirSync(path(folder), { recursive: true });
    writeFileSync(join(path(folder), "package.json"), JSON.stringify(manifest));
  }
  const short = (folder) => folder.replaceAll("node_modules/", "");
  const layout = [...layOutDependencies(path("ours"))];
  return Object.fromEntries(layout.map(([place, real]) => [short(place), short(relative(host, real))]));
}

describe("the packages to pack", () => {
  it("are those needed at run time, each in the version that its user found", () => {
    const layout = layoutOf({
      ours: {
        dependencies: { a: "", b: "" },
        devDependencies: { tool: "" },
        optionalDependencies: { gone: "" },
      },
      "ours/a": {},
      a: { dependencies: { b: "" } },
      b: { dependencies: { a: "" } },
      tool: {},
    });
    assert.deepEqual(layout, { a: "ours/a", b: "b", "b/a": "a" });
  });

  it("must all be installed", () => {
    assert.throws(() => layoutOf({ ours: { dependencies: { gone: "" } } }), /gone is not installed/);
  });
});
