import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { withReference } from "../../scripts/settings-reference.js";
import { packagePath } from "../../src/common/package.js";
import { manifest, SETTING_KEYS } from "../../src/settings/manifest.js";
import { checkValue, parseValue } from "../../src/settings/values.js";
import { cli } from "../support/cli.js";
import { college } from "../support/college.js";
import { scratchFolder } from "../support/scratch.js";

describe("settings", () => {
  it("have defaults that meet their own schemas", () => {
    for (const key of SETTING_KEYS) {
      assert.deepEqual(checkValue(key, manifest.settings[key].default), manifest.settings[key].default);
    }
  });

  it("are documented as declared (`npm run docs` rewrites the table)", async () => {
    const page = readFileSync(packagePath("docs/settings.md"), "utf8");
    assert.equal(page, await withReference(page));
  });

  it("are read as JSON or as plain text", () => {
    assert.equal(parseValue("rateLimit.perMinute", "0"), 0);
    assert.equal(parseValue("site.name", "1984"), "1984");
    assert.equal(parseValue("site.name", '"Library"'), "Library");
    assert.deepEqual(parseValue("allowedOrigins", '["https://a.example"]'), ["https://a.example"]);
    assert.deepEqual(parseValue("exclude.types", "dataset, image"), ["dataset", "image"]);
  });

  it("refuse a wrong value, saying what is wanted", () => {
    assert.throws(() => parseValue("rateLimit.perMinute", "-1"), /rateLimit.perMinute must be >= 0/);
    assert.throws(() => parseValue("allowedOrigins", "repo.example/path"), /must be an origin/);
    assert.throws(() => parseValue("allowedOrigins", "[https://a.example]"), /not valid JSON/);
    assert.throws(() => parseValue("trustedProxies", "10.0.0.0/40"), /subnet/);
  });

  it("warn of an exclusion that matches nothing", async () => {
    const data = ["--data", (await college()).data];
    for (const [key, value] of [
      ["exclude.works", "soil-1,typo"],
      ["exclude.types", "Thesis,typo"],
      ["exclude.sets", "typo"],
    ]) {
      const { status, stderr } = await cli(["settings", "set", key, value, ...data]);
      assert.deepEqual([status, stderr], [0, 'Stored, but no work matches "typo" so far.\n']);
    }
  });

  it("are stored, overridden by the environment, and reset", async () => {
    const data = ["--data", scratchFolder()];
    const get = async (env) =>
      (await cli(["settings", "get", "rateLimit.perMinute", ...data], { env })).stdout;
    await cli(["settings", "set", "rateLimit.perMinute", "5", ...data]);
    assert.equal(await get(), "5\n");
    assert.equal(await get({ SCHOLARMATCH_RATE_LIMIT_PER_MINUTE: "7" }), "7\n");
    await cli(["settings", "reset", "rateLimit.perMinute", ...data]);
    assert.equal(await get(), "600\n");

    const unknown = await cli(["settings", "set", "ratelimit", "5", ...data]);
    assert.equal(unknown.status, 1);
    assert.match(unknown.stderr, /no setting "ratelimit".*rateLimit\.perMinute/);
  });
});
