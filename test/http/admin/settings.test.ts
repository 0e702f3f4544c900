import assert from "node:assert/strict";
import { SETTING_KEYS } from "../../../src/settings/manifest.js";
import { readStoredSettings } from "../../../src/store/settings.js";
import { college } from "../../support/college.js";
import { MARKUP, openConsole, wordsOf } from "../../support/console.js";

describe("the settings screen", () => {
  let site, admin;
  before(async () => {
    site = await college();
    admin = await openConsole(site, { settings: { "site.notice": "From the host" } });
  });

  it("has a field for every setting", async () => {
    const { text } = await admin.get("/settings").expect(200);
    for (const key of SETTING_KEYS) assert.ok(text.includes(`name="${key}"`), key);
  });

  it("saves each kind of value, logs who did, and forgets a value that is emptied", async () => {
    const form = {
      "site.name": "2024",
      "rateLimit.perMinute": " 0 ",
      "events.enabled": "true",
      allowedOrigins: "https://a.example, https://b.example\r\n\r\n",
      "exclude.works": "one, two\r\nthree",
      "methods.venues": "blend",
    };
    await admin.post("/settings", form).expect(303);
    assert.deepEqual(await readStoredSettings(site.store), {
      "site.name": "2024",
      "rateLimit.perMinute": 0,
      "events.enabled": true,
      allowedOrigins: ["https://a.example", "https://b.example"],
      "exclude.works": ["one, two", "three"],
    });
    assert.match(
      wordsOf(await admin.get("/log?q=ratelimit")),
      /admin Settings Set rateLimit.perMinute to 0\. $/,
    );
    await admin.post("/settings", Object.fromEntries(Object.keys(form).map((key) => [key, ""]))).expect(303);
    assert.deepEqual(await readStoredSettings(site.store), {});
  });

  it("saves nothing if one value is wrong, and hands back what was typed", async () => {
    const { text } = await admin.post("/settings", { "site.name": MARKUP, publicUrl: "library" }).expect(400);
    assert.match(text, /publicUrl must be an address such as/);
    assert.match(text, /value="&quot;&gt;&lt;img/);
    assert.deepEqual(await readStoredSettings(site.store), {});
  });

  it("never shows a secret, keeps it when its field is empty, and clears it on request", async () => {
    const smtpUrl = "smtps://user:hunter2@mail.example";
    const refused = await admin
      .post("/settings", { "mail.smtpUrl": smtpUrl, "mail.from": "no address" })
      .expect(400);
    await admin.post("/settings", { "mail.smtpUrl": smtpUrl }).expect(303);
    await admin.post("/settings", { "mail.smtpUrl": "" }).expect(303);
    assert.deepEqual(await readStoredSettings(site.store), { "mail.smtpUrl": smtpUrl });
    for (const { text } of [refused, await admin.get("/settings"), await admin.get("/log")])
      assert.doesNotMatch(text, /hunter2/);
    await admin.post("/settings", { "mail.smtpUrl": "", clear: "mail.smtpUrl" }).expect(303);
    assert.deepEqual(await readStoredSettings(site.store), {});
  });

  it("stores nothing that the host fixes, whichever screen asks", async () => {
    const fixed = await openConsole(site, { settings: { "events.enabled": false } });
    await fixed.post("/readers/switch", { events: "on" }).expect(400, /fixed by the application/);
    assert.deepEqual(await readStoredSettings(site.store), {});
  });

  it("shows and refuses those that the host or the environment fixes", async () => {
    process.env.SCHOLARMATCH_MAIL_FROM = "fixed@college.example";
    try {
      const words = wordsOf(await admin.get("/settings"));
      assert.match(
        words,
        /Fixed by the application.*Fixed by the environment variable SCHOLARMATCH_MAIL_FROM/,
      );
      for (const fixed of [{ "site.notice": "Mine" }, { "mail.from": "mine@college.example" }])
        await admin.post("/settings", { "site.name": "Also", ...fixed }).expect(400);
    } finally {
      delete process.env.SCHOLARMATCH_MAIL_FROM;
    }
    assert.deepEqual(await readStoredSettings(site.store), {});
  });
});
