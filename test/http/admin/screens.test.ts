import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { authenticate } from "../../../src/accounts/accounts.js";
import { enqueue, listJobs, outcomeOf, readJob } from "../../../src/jobs/jobs.js";
import { listAccounts } from "../../../src/store/console/accounts.js";
import {
  changesMentioning,
  listChanges,
  logChange,
  redactChanges,
} from "../../../src/store/console/change-log.js";
import { raiseAlert } from "../../../src/store/jobs/alerts.js";
import { college, LINKED_WORKS, SOIL } from "../../support/college.js";
import { issuedIn, jobIn, MARKUP, openConsole, wordsOf } from "../../support/console.js";
import { scratchStore } from "../../support/scratch.js";
import { ask } from "../../support/servers.js";

describe("the console of a trained site", () => {
  let site, admin, base;
  before(async () => {
    site = await college(LINKED_WORKS);
    await site.train();
    admin = await openConsole(site);
    base = `${admin.origin}/deep/path`;
  });

  it("counts answers shown and followed, and shows alerts until they are dismissed", async () => {
    for (const query of [SOIL, SOIL, { title: "zzzz" }]) await ask(base, "venues", query);
    await request(base).post("/api/v1/followed/venues").expect(204);
    await request(base).post("/api/v1/followed/anything").expect(404);
    await raiseAlert(site.store, "test", `Look ${MARKUP}`);
    const page = await admin.get("/overview").expect(200);
    assert.match(
      wordsOf(page),
      /Look &quot;&gt;&lt;img.* Works 18 .*Shown Followed Venues for a manuscript 2 1 /,
    );
    await admin.post("/overview/dismiss", { topic: "test" }).expect(303);
    assert.doesNotMatch(wordsOf(await admin.get("/overview")), /Look/);
  });

  it("imports an upload and trains, and can go back to the earlier models", async () => {
    const content =
      "ID;Title;Venue;Year\nnew-1;Glaciers and icebergs melt;Annals of Ice;2023\nnew-2;Icebergs calve from glaciers;Annals of Ice;2022\n";
    const id = jobIn(
      await admin.post("/upload", { train: "on" }, { name: "glaçons.csv", content }).expect(303),
    );
    await outcomeOf(site.store, id + 1);
    assert.match(wordsOf(await admin.get(`/jobs/${id}`)), /Done glaçons.csv: 2 works added/);

    const best = async (bundle) => {
      await admin.post("/models/use", { bundle }).expect(303);
      return (await ask(base, "venues", { title: "Glaciers and icebergs" })).results[0]?.name;
    };
    assert.equal(await best(2), "Annals of Ice");
    assert.equal(await best(1), undefined);
    assert.match(wordsOf(await admin.get("/models")), /Bundle 1 In service/);
    await admin.post("/models/use", { bundle: "9" }).expect(400);
    assert.match(wordsOf(await admin.post("/upload").expect(400)), /No file was sent/);
  });

  it("measures a task and shows the report with its plot", async () => {
    await admin.post("/accuracy", { task: "venues", year: "next" }).expect(400);
    await admin.post("/accuracy", { task: "related" }).expect(303);
    await outcomeOf(site.store, (await listJobs(site.store))[0].id);
    const page = await admin.get("/accuracy?task=related").expect(200);
    assert.match(wordsOf(page), /Trained on .* blend [01]/);
    assert.match(page.text, /<canvas/);
    assert.match(wordsOf(await admin.get("/accuracy?task=venues")), /not been measured/);
  });

  it("cancels a job, which the graduate office may not even see", async () => {
    const id = await enqueue(site.store, "evaluate", {}, { by: "admin" });
    const office = await openConsole(site, { role: "office" });
    await office.post(`/jobs/${id}/cancel`).expect(404);
    assert.match(wordsOf(await office.get("/jobs")), /No job has run/);
    await admin.post(`/jobs/${id}/cancel`).expect(303);
    assert.equal((await readJob(site.store, id)).state, "cancelled");
    await admin.get("/jobs/1e99").expect(404);
  });

  it("makes a token that lifts the rate limit until it is revoked", async () => {
    const limited = express()
      .set("trust proxy", "loopback")
      .use((await site.open({ "rateLimit.perMinute": 1 })).router);
    const token = issuedIn(await admin.post("/tokens", { name: "portal" }).expect(200));
    const query = (bearer) =>
      request(limited)
        .post("/api/v1/recommend/venues")
        .set("X-Forwarded-For", "192.0.2.1")
        .auth(bearer, { type: "bearer" })
        .send(SOIL);
    await query("a proxy's own").expect(200);
    await query("a proxy's own").expect(429);
    await query(token).expect(200);
    assert.ok(!(await admin.get("/tokens")).text.includes(token));
    await admin.post("/tokens", { name: "portal" }).expect(400);
    await admin.post("/tokens/revoke", { name: "portal" }).expect(303);
    await query(token).expect(401).expect("WWW-Authenticate", "Bearer");
  });

  it("adds, promotes and removes accounts, but not the admin's own", async () => {
    const password = issuedIn(await admin.post("/accounts", { name: "Olu@college.example", role: "office" }));
    await admin.post("/accounts/role", { name: "olu@college.example", role: "admin" }).expect(303);
    assert.equal((await authenticate(site.store, "olu@college.example", password, "a")).role, "admin");
    for (const action of ["role", "remove"])
      await admin.post(`/accounts/${action}`, { name: "admin", role: "office" }).expect(400);
    await admin.post("/accounts/remove", { name: "olu@college.example" }).expect(303);
    assert.ok((await listAccounts(site.store)).every(({ name }) => !name.startsWith("olu")));
  });
});

describe("the change log", () => {
  it("finds and erases a person by whole spellings and ids only", async () => {
    const store = await scratchStore();
    for (const what of ["Merged Li, A. (p1) and LI, An (p12).", "Renamed Li, Anna (p13)."])
      await logChange(store, { who: "rita", area: "Names", what });
    const names = ["Li, A.", "Li, An", "p1"];
    assert.equal((await changesMentioning(store, names)).length, 1);
    assert.deepEqual(await changesMentioning(store, []), []);
    await redactChanges(store, names);
    assert.deepEqual(
      (await listChanges(store)).map(({ what }) => what),
      ["Renamed Li, Anna (p13).", "Merged [erased] ([erased]) and [erased] (p12)."],
    );
  });
});
