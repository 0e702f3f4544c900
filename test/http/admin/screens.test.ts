import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { authenticate } from "../../../src/accounts/accounts.js";
import { searchEntities } from "../../../src/corpus/identity/directory.js";
import { publicId } from "../../../src/corpus/identity/entity.js";
import { enqueue, listJobs, outcomeOf, readJob } from "../../../src/jobs/jobs.js";
import { SETTING_KEYS } from "../../../src/settings/manifest.js";
import { listAccounts } from "../../../src/store/console/accounts.js";
import { raiseAlert } from "../../../src/store/jobs/alerts.js";
import {
  changesMentioning,
  listChanges,
  logChange,
  redactChanges,
} from "../../../src/store/console/change-log.js";
import { readChoices } from "../../../src/store/mappings.js";
import { readStoredSettings } from "../../../src/store/settings.js";
import { listSources } from "../../../src/store/sources.js";
import { college, LINKED_WORKS, SOIL, work, WORKS } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { deadAddress, madeUpWork, startRepository } from "../../support/repository.js";
import { scratchStore } from "../../support/scratch.js";
import { ask, served } from "../../support/servers.js";

const MARKUP = '"><img src=x onerror=alert(1)>';
const wordsOf = ({ text }) =>
  text
    .replace(/^.*<main/s, "<")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
const issuedIn = ({ text }) => /<pre id="issued">([^<]+)/.exec(text)[1];
const jobIn = ({ headers }) => Number(/\d+$/.exec(headers.location)[0]);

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

describe("the names screen", () => {
  let site, office;
  const idOf = async (name) => publicId((await searchEntities(site.store, name, 1))[0]);
  before(async () => {
    const authors = [["Halloran, Maureen"], ["Halloran, Maurice"], ["Halloran, M."]];
    site = await college([
      ...authors.map((each, at) => work(`${["soil", "star", "poem"][at]}-0`, { authors: each })),
      ...WORKS.slice(4, 6),
    ]);
    office = await openConsole(site, { role: "office" });
  });

  it("takes a pair off the queue once it is kept apart", async () => {
    const pairsIn = ({ text }) =>
      [...text.matchAll(/name="id" value="(p\d+)".*?name="id" value="(p\d+)"/gs)].map((match) =>
        match.slice(1),
      );
    const [first, ...others] = pairsIn(await office.get("/names"));
    await office.post("/names/dismiss", { id: first }).expect(303);
    assert.deepEqual(pairsIn(await office.get("/names")), others);
    const { summary } = await outcomeOf(site.store, (await listJobs(site.store))[0].id);
    assert.match(summary, /Kept Halloran.* apart from Halloran/);
    assert.ok(
      !pairsIn(await office.get("/names"))
        .map(String)
        .includes(String(first)),
    );
  });

  it("splits and renames, in the user's name", async () => {
    const id = await idOf("Marlowe");
    await office.post(`/names/${id}/split`, { work: "soil-5" }).expect(303);
    await office.post(`/names/${id}/rename`, { name: `Ines ${MARKUP}` }).expect(303);
    assert.deepEqual(
      (await searchEntities(site.store, "Marlowe", 5)).map(({ workCount }) => workCount),
      [1, 1],
    );
    for (const path of [`/names/${id}`, "/names/history", "/names/search?q=ines", "/jobs"]) {
      const { text } = await office.get(path).expect(200);
      assert.ok(text.includes("Ines &quot;&gt;&lt;img") && !text.includes("<img src=x"), path);
    }
    assert.deepEqual(
      (await listChanges(site.store)).slice(0, 2).map(({ who, what }) => `${who} ${what.split(" ")[0]}`),
      ["office Renamed", "office Split"],
    );
  });

  it("leaves venues to admins", async () => {
    const id = await idOf("Imaginary Soils");
    await office.post(`/names/${id}/rename`, { name: "Mine" }).expect(403);
    await office.post("/names/merge", { id: [id, await idOf("Invented Astronomy")] }).expect(403);
    assert.match(wordsOf(await office.get("/names/search?q=Soils")), /No name fits/);
  });
});

describe("the sources screens", () => {
  let site, admin, repository;
  before(async () => {
    site = await college([work("soil-0")]);
    admin = await openConsole(site);
    const thesis = {
      type: "thesis",
      degree: "PhD",
      advisors: ["Marlowe, Ines"],
      title: 'Tags like "x" & 1 < 2',
    };
    repository = await startRepository({ works: [madeUpWork(1, thesis), madeUpWork(2), madeUpWork(3)] });
  });

  it("previews a set without storing anything, and says what is wrong with an address", async () => {
    const { text } = await admin.post("/start/preview", { url: repository.url, set: "odd" }).expect(200);
    assert.deepEqual(text.match(/(?<=<h3 dir="auto">)[^<]+/g), [
      "Tags like &quot;x&quot; &amp; 1 &lt; 2",
      "Made-up study 3",
    ]);
    assert.deepEqual(await listSources(site.store), []);
    const refusal = await admin.post("/start/preview", { url: "ftp://college.example" }).expect(400);
    assert.match(refusal.text, /not an http or https address.*value="ftp:\/\/college.example"/s);
  });

  it("advises on a gap in its own words, closes it by a mapping, and removes the source", async () => {
    await outcomeOf(
      site.store,
      jobIn(await admin.post("/start/harvest", { url: repository.url, format: "oai_dc" })),
    );
    assert.match(
      wordsOf(await admin.get("/sources/readiness")),
      /Off Supervisors .* check the guess in the field mapping/,
    );
    assert.match(wordsOf(await admin.get("/sources/1/mapping")), /Advisor: Marlowe, Ines/);

    await admin
      .post("/sources/1/mapping", { field: ["dc.subject", "dc.email"], use: ["venue", "title"] })
      .expect(400);
    const saved = await admin.post("/sources/1/mapping", {
      field: ["dc.title", "dc.contributor"],
      use: ["preset", "thesisAdvisors"],
    });
    assert.deepEqual(await readChoices(site.store, 1), { "dc.contributor": "thesisAdvisors" });
    await outcomeOf(site.store, jobIn(saved));
    assert.match(wordsOf(await admin.get("/sources/readiness")), /Ready Supervisors/);

    await admin.post("/sources/1/remove").expect(400);
    await outcomeOf(site.store, jobIn(await admin.post("/sources/1/remove", { sure: "on" })));
    assert.deepEqual(await listSources(site.store), []);
  });
});

describe("the installation check", () => {
  let admin;
  before(async () => (admin = await openConsole(await college())));
  const check = async (publicUrl, headers = {}) => {
    await admin.post("/settings", { publicUrl }).expect(303);
    return wordsOf(
      await admin.post("/install/check", { host: "repo.example/items/1" }).set(headers).expect(200),
    );
  };

  it("knows this installation from another, from a wrong path and from silence", async () => {
    const words = await check(`${admin.origin}/deep/path/`);
    assert.match(words, /Failed Public address .* Failed HTTPS .* Passed Reachable .* Passed Visitors/);
    assert.ok(words.includes(`${admin.origin}/deep/path/widget.js`));
    assert.match(await check(`${admin.origin}/elsewhere`), /Failed Reachable .* status 404/);
    const other = await served(express().use((await (await college()).open()).router));
    assert.match(await check(other), /Failed Reachable .* other than this installation/);
    assert.match(
      await check((await deadAddress()).replace("http", "https")),
      /Passed HTTPS .* connection was refused/,
    );
  });

  it("notices an untrusted proxy, and admits the host's origin on request", async () => {
    assert.match(
      await check("", { "X-Forwarded-For": "192.0.2.1" }),
      /Set publicUrl .* Failed Your site .* Failed Visitors/,
    );
    await admin.post("/install/admit", { host: "https://repo.example" }).expect(303);
    assert.match(await check(""), /Passed Your site is admitted/);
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
