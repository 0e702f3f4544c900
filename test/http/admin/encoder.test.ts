import assert from "node:assert/strict";
import { join } from "node:path";
import { spanOf } from "../../../src/http/admin/screens/models/encoder-choices.js";
import { listJobs, outcomeOf } from "../../../src/jobs/jobs.js";
import { names, SOIL, trainedCollege } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { encoderFolder, FARMING } from "../../support/encoder.js";
import { eventually } from "../../support/eventually.js";

describe("the console's encoder screen", () => {
  let site, admin;
  const page = async () => (await admin.get("/encoder").expect(200)).text;
  const first = async (query) => names(await admin.plugin.recommend("supervisors", query))[0];

  async function turnOn(model) {
    await admin.post("/encoder/on", { model }).expect(303);
    await outcomeOf(site.store, (await listJobs(site.store, { kind: "train" }))[0].id);
  }

  before(async () => {
    site = await trainedCollege();
    admin = await openConsole(site);
  });

  it("offers the model that suits the site's language, with the time that it would take", async () => {
    assert.match(await page(), /English <span[^>]*>Suits this site[^]*Time for 18 works[^]*under a minute/);
    assert.deepEqual([10, 14.9, 15, 300, 7200].map(spanOf), [
      ...["under a minute", "under a minute", "about 1 minute"],
      ...["5 to 20 minutes", "2 to 8 hours"],
    ]);
  });

  it("says why an encoder failed, and keeps serving", async () => {
    await turnOn(join(site.data, "absent"));
    assert.match(await page(), /Failed[^]*absent does not exist/);
    assert.equal(await first(SOIL), "Marlowe, Ines");
  });

  it("turns an encoder on and off with one request each", async () => {
    await turnOn(encoderFolder());
    await eventually(async () => assert.equal(await first(FARMING), "Marlowe, Ines"));
    assert.match(await page(), /Supervisors<\/dt>\s*<dd>Used/);
    await admin.post("/encoder/off").expect(303);
    assert.equal(await first(FARMING), undefined);
  });
});
