import assert from "node:assert/strict";
import { Bundles } from "../../src/bundles/bundles.js";
import { reviewFailures } from "../../src/jobs/failures.js";
import { cancelJob, enqueue, listJobs, outcomeOf, readJob } from "../../src/jobs/jobs.js";
import { mailAlerts } from "../../src/jobs/mail.js";
import { nextRun, queueDueJobs } from "../../src/jobs/schedule.js";
import { loadSettings } from "../../src/settings/settings.js";
import { listAlerts, raiseAlert } from "../../src/store/jobs/alerts.js";
import { beginNextJob, endJob, readUpload } from "../../src/store/jobs/jobs.js";
import { currentRevision } from "../../src/store/store.js";
import { college } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { perform, stallingRepository, workerOf } from "../support/jobs.js";
import { startMailServer } from "../support/mail.js";
import { startRepository, storedWorks } from "../support/repository.js";

const stateOf = async ({ store }, id) => (await readJob(store, id)).state;

/** Ends a job as a worker would, without running it. */
async function pretend({ store }, outcome, options = {}) {
  const id = await enqueue(store, "update", {}, options);
  await beginNextJob(store);
  await endJob(store, id, outcome);
  await reviewFailures(store, await readJob(store, id));
}

describe("jobs", () => {
  it("join one that does the same only if nothing was queued after it", async () => {
    const { store } = await college([]);
    const ids = [];
    for (const kind of ["train", "train", "update", "train"]) ids.push(await enqueue(store, kind, {}));
    assert.deepEqual([ids[0] === ids[1], new Set(ids).size], [true, 3]);
  });

  it("run one at a time, tell their progress, can be cancelled, and outlive their worker", async () => {
    const site = await college([]);
    const { url, resume } = await stallingRepository();
    const harvest = await enqueue(site.store, "update", { url });
    const unwanted = await enqueue(site.store, "train", {});
    const first = workerOf(site);
    first.start();
    await eventually(async () => assert.equal((await readJob(site.store, harvest)).progress?.done, 3));
    await workerOf(site).drain();
    assert.equal(await stateOf(site, unwanted), "queued");
    assert.equal(await cancelJob(site.store, unwanted), true);

    await first.stop();
    const { state, attempts } = await readJob(site.store, harvest);
    assert.deepEqual([state, attempts], ["queued", 0]);
    resume();
    await workerOf(site).drain();
    assert.match((await outcomeOf(site.store, harvest)).summary, /6 added.*Trained related/);
    await assert.rejects(outcomeOf(site.store, unwanted), /cancelled/);
    assert.equal(await cancelJob(site.store, harvest), false);
  });

  it("stop when cancelled halfway, keeping what they have done", async () => {
    const site = await college([]);
    const { url, stalled } = await stallingRepository();
    const id = await enqueue(site.store, "update", { url });
    const running = workerOf(site).drain();
    await stalled;
    await eventually(async () => assert.equal((await storedWorks(site.store)).length, 3));
    await cancelJob(site.store, id);
    await running;
    assert.equal(await stateOf(site, id), "cancelled");
    assert.deepEqual(await new Bundles(site.store, site.data).history(), []);
  });

  it("are not queued twice", async () => {
    const { store } = await college([]);
    const ids = await Promise.all([1, 2, 3].map(() => enqueue(store, "train", {})));
    assert.equal(new Set(ids).size, 1);
    await beginNextJob(store);
    assert.notEqual(await enqueue(store, "train", {}), ids[0]);
  });

  it("are given up after taking three workers down", async () => {
    const site = await college([]);
    const id = await enqueue(site.store, "train", {});
    for (let attempt = 0; attempt < 3; attempt++) await beginNextJob(site.store);
    await workerOf(site).drain();
    await assert.rejects(outcomeOf(site.store, id), /interrupted 3 times/);
  });

  it("read an upload by its own name, and then delete it", async () => {
    const site = await college([]);
    const file = { name: "../list.csv", bytes: Buffer.from("id,title\n1,A made-up study\n2,\n") };
    assert.match((await perform(site, "import", { skipInvalid: true }, { file })).summary, /1 work added/);
    const [{ id, warnings }] = await listJobs(site.store);
    assert.match(warnings[0], /^\.\._list\.csv/);
    assert.equal(await readUpload(site.store, id), undefined);
  });

  it("keep the last result of a rare kind among many of another", async () => {
    const site = await college([]);
    await cancelJob(site.store, await enqueue(site.store, "evaluate", {}));
    for (let round = 0; round < 52; round++)
      await cancelJob(site.store, await enqueue(site.store, "settle", {}));
    assert.equal((await listJobs(site.store, { limit: 100 })).length, 51);
    assert.equal((await listJobs(site.store, { kind: "evaluate" })).length, 1);
  });
});

describe("the schedule", () => {
  const at = (day, hour) => new Date(2030, 0, day, hour);
  const updates = async (store) => (await listJobs(store, { kind: "update" })).length;

  it("queues one run for all processes, and makes up once for those that were missed", async () => {
    const { store } = await college([]);
    const settings = await loadSettings(store);
    for (const time of [at(1, 12), at(2, 2)]) await queueDueJobs(store, settings, time);
    assert.equal(await updates(store), 0);
    const cancelAll = async () => {
      for (const { id } of await listJobs(store)) await cancelJob(store, id);
    };
    await Promise.all([1, 2, 3].map(() => queueDueJobs(store, settings, at(2, 3))));
    await cancelAll();
    await queueDueJobs(store, settings, at(2, 23));
    assert.equal(await updates(store), 1);
    await queueDueJobs(store, settings, at(9, 12));
    await cancelAll();
    await queueDueJobs(store, settings, at(9, 13));
    assert.equal(await updates(store), 2);
  });

  it("goes on with the daily clean-up when it is off", async () => {
    const { store } = await college([]);
    const settings = await loadSettings(store, { "schedule.cron": "off" });
    for (const time of [at(1, 12), at(5, 12)]) await queueDueJobs(store, settings, time);
    assert.equal(nextRun(settings), undefined);
    assert.equal(await updates(store), 0);
    assert.equal((await listJobs(store, { kind: "events" })).length, 1);
  });

  it("neither settles identity nor trains on a night with nothing new", async () => {
    const site = await college([]);
    await perform(site, "update", { url: (await startRepository()).url });
    const revision = await currentRevision(site.store);
    const settings = await loadSettings(site.store);
    for (const time of [at(1, 12), at(2, 12)]) await queueDueJobs(site.store, settings, time);
    await workerOf(site).drain();

    const [nightly] = await listJobs(site.store, { kind: "update" });
    assert.match(nightly.result.summary, /0 added, 0 updated, 0 deleted.*Nothing is new/);
    // Settling identity raises the revision even if it finds nothing to change.
    assert.equal(await currentRevision(site.store), revision);
    assert.equal((await new Bundles(site.store, site.data).history()).length, 1);
  });

  it("is kept by a worker", async () => {
    const site = await college([]);
    const worker = workerOf(site, { "schedule.cron": "* * * * * *" });
    worker.start();
    await eventually(async () => assert.ok((await updates(site.store)) > 0));
    await worker.stop();
  });
});

describe("alerts", () => {
  it("are raised by the second failure in a row, and cleared by a success", async () => {
    const site = await college([]);
    await pretend(site, { error: "A typing error." }, { by: "ada" });
    await pretend(site, { error: "Another." }, { by: "ada" });
    await pretend(site, { result: { summary: "" } });
    await pretend(site, { error: "The source is down." });
    assert.deepEqual(await listAlerts(site.store), []);
    await pretend(site, { error: "The source is still down." });
    assert.match((await listAlerts(site.store))[0].message, /keeps failing. The source is still down/);
    await pretend(site, { result: { summary: "" } });
    assert.deepEqual(await listAlerts(site.store), []);
  });

  it("are mailed once, and later again if the mail server refuses", async () => {
    const { store } = await college([]);
    const post = await startMailServer();
    const { mails } = post;
    post.refusal = new Error("Try later");
    const settings = await loadSettings(store, {
      ...post.settings,
      publicUrl: "https://college.example/suggest/",
    });
    const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000);

    await raiseAlert(store, "topic", "Something is amiss.");
    await assert.rejects(mailAlerts(store, settings), /was not sent.*Try later/);
    post.refusal = undefined;
    await mailAlerts(store, settings, inMinutes(1));
    assert.equal(mails.length, 0);
    await Promise.all([1, 2].map(() => mailAlerts(store, settings, inMinutes(11))));
    await raiseAlert(store, "topic", "It is still amiss.");
    await mailAlerts(store, settings, inMinutes(60));
    assert.equal(mails.length, 1);
    assert.match(mails[0], /To: ada@college.example.*Something is amiss.*college.example\/suggest\/admin/s);
  });
});
