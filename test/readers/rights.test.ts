import assert from "node:assert/strict";
import { Bundles } from "../../src/bundles/bundles.js";
import { cancelJob, listJobs } from "../../src/jobs/jobs.js";
import { run as cleanUp } from "../../src/jobs/kinds/events.js";
import { eraseReader, exportReader } from "../../src/readers/rights.js";
import { userOfToken } from "../../src/readers/tokens.js";
import { loadSettings } from "../../src/settings/settings.js";
import { cli, fromLines } from "../support/cli.js";
import { WORKS } from "../support/college.js";
import { openConsole } from "../support/console.js";
import { workerOf } from "../support/jobs.js";
import { readersCollege, reads, token } from "../support/readers.js";

const trainings = async ({ store }) => (await listJobs(store, { kind: "train" })).map(({ input }) => input);

describe("the daily clean-up of events", () => {
  it("deletes those past the retention period, even while events are off", async () => {
    const site = await readersCollege();
    const time = new Date(Date.now() - 40 * 86_400_000).toISOString();
    await site.record([...reads("ada", "soil-0"), { user: "ada", work: "soil-1", action: "read", time }]);
    const settings = await loadSettings(site.store, { "events.retentionDays": 30, "events.enabled": false });
    assert.match((await cleanUp({ store: site.store, settings })).summary, /^Deleted 1 event /);
    assert.deepEqual(
      (await exportReader(site.store, "ada")).map(({ work }) => work),
      ["soil-0"],
    );
    assert.deepEqual(await trainings(site), []);
  });

  it("orders one fresh training for the readers who erased themselves, and again until one succeeds", async () => {
    const site = await readersCollege();
    await site.record([...reads("ada", "soil-0"), ...reads("bo", "soil-0")]);
    for (const user of ["ada", "bo"]) await eraseReader(site.store, user);
    const context = { store: site.store, settings: await loadSettings(site.store) };
    assert.match((await cleanUp(context)).summary, /Queued a training/);
    await cleanUp(context);
    assert.deepEqual(await trainings(site), [{ afresh: true }]);

    await cancelJob(site.store, (await listJobs(site.store))[0].id);
    assert.match((await cleanUp(context)).summary, /Queued a training/);
    await workerOf(site).drain();
    assert.doesNotMatch((await cleanUp(context)).summary, /Queued a training/);
  });
});

describe("scholarmatch readers", () => {
  it("exports a reader, and erases them from the store and from every model", async () => {
    const site = await readersCollege(WORKS);
    await site.record(["ada", "bo", "cy"].flatMap((user) => reads(user, "soil-0", "poem-2")));
    await site.train({ only: "papers" });
    const [learned] = await new Bundles(site.store, site.data).history();
    const plugin = await site.open();
    const next = async () =>
      (await plugin.recommend("papers", { history: ["soil-0"] })).results.map(({ sourceId }) => sourceId);
    assert.ok((await next()).includes("poem-2"));
    await plugin.close();

    const exported = await cli(["readers", "export", "ada", "--data", site.data]);
    assert.deepEqual(
      fromLines(exported.stdout).map(({ work }) => work),
      ["soil-0", "poem-2"],
    );
    const { status, stdout, stderr } = await cli(["readers", "erase", "ada", "--data", site.data]);
    assert.equal(status, 0, stderr);
    assert.match(stdout, /^Erased 2 events\./);
    assert.deepEqual(
      [(await exportReader(site.store, "ada")).length, (await exportReader(site.store, "bo")).length],
      [0, 2],
    );
    const bundles = await new Bundles(site.store, site.data).history();
    assert.deepEqual(
      bundles.map(({ id }) => id === learned.id),
      [false],
    );
    const { results } = await (await site.open()).recommend("papers", { history: ["soil-0"] });
    assert.ok(results.length > 0 && results.every(({ sourceId }) => sourceId !== "poem-2"));
  });

  it("does not take a missing reader to mean all of them", async () => {
    const { status, stderr } = await cli(["readers", "erase"]);
    assert.notEqual(status, 0);
    assert.match(stderr, /Name one reader, or give --all/);
  });
});

describe("the console's Readers screen", () => {
  let site, admin;

  before(async () => {
    site = await readersCollege();
    await site.record([...reads("ada-lovelace", "soil-0", "soil-1"), ...reads("bo", "soil-0")]);
    admin = await openConsole(site);
  });

  it("shows a new secret once, and the old one stops working", async () => {
    const [, secret] = /id="secret">([^<]+)/.exec((await admin.post("/readers/secret").expect(200)).text);
    assert.ok(!(await admin.get("/readers").expect(200)).text.includes(secret));
    const settings = await loadSettings(site.store);
    assert.equal(await userOfToken(settings, token("bo", { secret })), "bo");
    await assert.rejects(userOfToken(settings, token("bo")), /not signed with/);
  });

  it("turns events off, and still exports and erases a reader, whom the log does not name", async () => {
    await admin.post("/readers/switch", { events: "off" }).expect(303);
    assert.equal((await loadSettings(site.store))["events.enabled"], false);
    const user = "ada-lovelace";
    assert.equal((await admin.post("/readers/export", { user }).expect(200)).body.length, 2);
    await admin.post("/readers/erase", { user }).expect("Location", /\/jobs\/\d+$/);
    assert.deepEqual(await trainings(site), [{ afresh: true }]);
    await admin.post("/readers/export", { user }).expect(404, /No events are stored/);
    assert.equal((await exportReader(site.store, "bo")).length, 1);
    const log = (await admin.get("/log")).text;
    assert.ok(log.includes("Erased 2 events") && !log.includes(user));
  });

  it("is closed to the graduate office", async () => {
    await (await openConsole(site, { role: "office" })).post("/readers/erase-all").expect(403);
    await admin.post("/readers/erase-all").expect(303);
    assert.deepEqual(await exportReader(site.store, "bo"), []);
  });
});
