import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import request from "supertest";
import { addAccount, authenticate, findAccount, setPassword } from "../../../src/accounts/accounts.js";
import { hashPassword } from "../../../src/accounts/passwords.js";
import { digestOf } from "../../../src/accounts/secrets.js";
import { throttled } from "../../../src/accounts/throttle.js";
import { COOKIE } from "../../../src/http/admin/login/cookie.js";
import { SCREENS } from "../../../src/http/admin/screens/index.js";
import { upload } from "../../../src/http/admin/screens/records/upload.js";
import { createPlugin } from "../../../src/index.js";
import { listAccounts, saveAccount } from "../../../src/store/console/accounts.js";
import { listChanges } from "../../../src/store/console/change-log.js";
import { saveSession } from "../../../src/store/console/sessions.js";
import { readStoredSettings } from "../../../src/store/settings.js";
import { college } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { eventually } from "../../support/eventually.js";
import { atEnd, scratchStore } from "../../support/scratch.js";

const PASSWORD = "four unrelated little wörds";
const tokenIn = ({ text }) => /name="_csrf" value="([^"]+)"/.exec(text)[1];
const cookieIn = ({ headers }) => headers["set-cookie"].at(-1);

/** Opens a page and sends its form, as a browser would. */
async function submit(agent, page, fields, action = page) {
  const _csrf = tokenIn(await agent.get(page).expect(200));
  return agent
    .post(action)
    .type("form")
    .send({ _csrf, ...fields });
}

async function hosted(site, options = {}) {
  const logged = [];
  const log = (line) => logged.push(line);
  const plugin = await createPlugin({
    data: site.data,
    logger: { warn: log, error: log },
    worker: false,
    ...options,
  });
  atEnd(() => plugin.close());
  return { plugin, logged, app: express().use("/rec", plugin.router) };
}

describe("the first-run link", () => {
  it("is logged with the mount path, makes one admin, and then stops working", async () => {
    const site = await college();
    const { app, plugin, logged } = await hosted(site);
    const link = await eventually(() => /\/rec\/admin\/setup\?token=(\S+)/.exec(logged[0]).slice(0, 2));
    const [path, token] = link;
    const other = await plugin.setupLink();
    const agent = request.agent(app);
    assert.match((await agent.get("/rec/admin").redirects(1)).text, /no default password/);
    await agent.get("/rec/admin/setup?token=wrong").expect(400);

    const send = (password, again = password) =>
      submit(agent, path, { token, name: "Rita", password, again });
    assert.match((await send("short")).text, /needs 12 to/);
    assert.match((await send(PASSWORD, "another")).text, /passwords differ/);
    assert.equal((await send(PASSWORD)).status, 303);
    await agent.get("/rec/admin/settings").expect(200);
    assert.deepEqual(
      (await listAccounts(site.store)).map(({ name, role }) => [name, role]),
      [["rita", "admin"]],
    );

    for (const spent of [path, other]) await request(app).get(spent).expect(400);
    assert.equal(await plugin.setupLink(), undefined);
  });
});

describe("logging in", () => {
  let site, app;
  before(async () => {
    site = await college();
    await addAccount(site.store, "rita", "admin", PASSWORD);
    ({ app } = await hosted(site));
  });
  const logIn = (agent, fields = {}) =>
    submit(agent, "/rec/admin/login", { name: "Rita ", password: PASSWORD, ...fields });

  it("is needed for every screen, to read and to write", async () => {
    for (const { path } of SCREENS) {
      const { headers } = await request(app).get(`/rec/admin${path}`).expect(303);
      assert.equal(headers.location, `/rec/admin/login?next=${encodeURIComponent(path)}`);
      await request(app).post(`/rec/admin${path}`).type("form").send({ "site.name": "Taken" }).expect(401);
    }
    assert.deepEqual(await readStoredSettings(site.store), {});
  });

  it("gives a new, guarded cookie that every process honours until the logout", async () => {
    const agent = request.agent(app);
    const before = cookieIn(await agent.get("/rec/admin/login"));
    const response = await logIn(agent, { next: "/settings", password: PASSWORD.normalize("NFD") });
    assert.equal(response.headers.location, "/rec/admin/settings");
    assert.match(cookieIn(response), /; Path=\/rec\/admin; HttpOnly; SameSite=Lax$/);
    assert.notEqual(cookieIn(response), before);

    const second = (await hosted(site)).app;
    const visit = () => request(second).get("/rec/admin/settings").set("Cookie", cookieIn(response));
    const { headers } = await visit().expect(200);
    assert.equal(headers["cache-control"], "no-store");
    assert.match(headers["content-security-policy"], /frame-ancestors 'self'.*script-src 'self'/);

    const secret = /=([^;]+)/.exec(cookieIn(response))[1];
    for (const file of readdirSync(site.data).filter((name) => name.includes("sqlite")))
      for (const text of [secret, PASSWORD]) assert.ok(!readFileSync(join(site.data, file)).includes(text));

    await submit(agent, "/rec/admin/settings", {}, "/rec/admin/logout");
    await visit().expect(303);
  });

  it("keeps the cookie to HTTPS where the browser uses it, and leads nowhere outside the console", async () => {
    const response = await logIn(
      request.agent(app).set({ Origin: "https://library.example", Cookie: `${COOKIE}=any` }),
      { next: "//elsewhere.example" },
    );
    assert.match(cookieIn(response), /; Secure/);
    assert.equal(response.headers.location, "/rec/admin");
  });

  it("leads on to a search with a dot in it, but not up and out of the console", async () => {
    const destination = async (next) => (await logIn(request.agent(app), { next })).headers.location;
    assert.equal(await destination("/names/search?q=Li%2C+A."), "/rec/admin/names/search?q=Li%2C+A.");
    assert.equal(await destination("/jobs/../../elsewhere"), "/rec/admin");
  });

  it("ends when the session has expired, and a first-run secret is no session", async () => {
    const sessions = {
      old: ["account", Date.now() - 1],
      link: ["setup", Date.now() + 60_000],
      live: ["account", Date.now() + 60_000],
    };
    for (const [secret, [kind, expiresAt]] of Object.entries(sessions)) {
      await saveSession(site.store, {
        digest: digestOf(secret),
        kind,
        holder: "rita",
        flash: null,
        expiresAt,
      });
      await request(app)
        .get("/rec/admin/log")
        .set("Cookie", `${COOKIE}=${secret}`)
        .expect(secret === "live" ? 200 : 303);
    }
  });

  it("says the same of a wrong name and a wrong password, and needs its own form", async () => {
    for (const wrong of [{ name: "nobody" }, { password: "not the password" }]) {
      const { status, text } = await logIn(request.agent(app), wrong);
      assert.equal(status, 401);
      assert.match(text, /The name or the password is wrong/);
    }
    await request(app)
      .post("/rec/admin/login")
      .type("form")
      .send({ name: "rita", password: PASSWORD })
      .expect(403);
  });

  it("refuses even the right password after five failures, until a reset that also ends the sessions", async () => {
    const agent = request.agent(app);
    await logIn(agent);
    const forwarded = request
      .agent((await hosted(site)).app.set("trust proxy", "loopback"))
      .set("X-Forwarded-For", "192.0.2.7");
    for (let guess = 0; guess < 5; guess++)
      await throttled(site.store, "rita", "192.0.2.7", async () => undefined);
    const { status, text } = await logIn(forwarded);
    assert.equal(status, 429);
    assert.match(text, /try again in 15 minutes/);

    await setPassword(site.store, await findAccount(site.store, "rita"), "a different long password");
    await agent.get("/rec/admin/log").expect(303);
    assert.ok(await authenticate(site.store, "rita", "a different long password", "192.0.2.7"));
  });
});

describe("the login throttle", () => {
  const made = async (store, attempts) => {
    const outcomes = attempts.map(([name, address]) =>
      throttled(store, name, address, async () => undefined),
    );
    return (await Promise.allSettled(outcomes)).filter(({ status }) => status === "fulfilled").length;
  };
  const sixty = (attempt) => Array.from({ length: 60 }, (_, at) => attempt(at));

  it("holds for guesses sent at once, across names and across addresses", async () => {
    const store = await scratchStore();
    assert.equal(
      await made(
        store,
        sixty(() => ["ann", "a"]),
      ),
      5,
    );
    assert.equal(await made(store, [["ann", "b"]]), 1);
    assert.equal(
      await made(
        store,
        sixty((at) => [`name${at}`, "c"]),
      ),
      30,
    );
    assert.equal(
      await made(
        store,
        sixty((at) => ["bob", `address${at}`]),
      ),
      50,
    );
  });

  it("does not count logins that succeed", async () => {
    const store = await scratchStore();
    for (let login = 0; login < 7; login++)
      assert.equal(await throttled(store, "ann", "a", async () => "in"), "in");
  });
});

describe("a logged-in user", () => {
  let site;
  before(async () => (site = await college()));

  it("changes nothing by a form without its token, or from another site", async () => {
    const admin = await openConsole(site);
    for (const { path } of SCREENS) await admin.post(path, { _csrf: "stale" }).expect(403);
    await admin.post("/upload", { _csrf: "stale" }, { name: "a.csv", content: "id,title" }).expect(403);
    await admin.post("/settings", { "site.name": "Taken" }).set("Sec-Fetch-Site", "same-site").expect(403);
    assert.deepEqual(await listChanges(site.store), []);
  });

  it("of the graduate office reaches people and nothing else", async () => {
    const office = await openConsole(site, { role: "office" });
    const { text } = await office.get("").redirects(1).expect(200);
    for (const { path } of SCREENS) {
      const isOpen = /^\/(names|people|roster|cohorts?|jobs|password)$/.test(path);
      assert.equal(text.includes(`admin${path}"`), isOpen, path);
      await office.get(path).expect(isOpen ? 200 : 403);
      if (!isOpen) await office.post(path).expect(403);
    }
  });

  it("changes their password only by giving the current one", async () => {
    const office = await openConsole(site, { role: "office" });
    const account = await findAccount(site.store, "office");
    await saveAccount(site.store, { ...account, passwordHash: await hashPassword(PASSWORD) });
    const form = { password: "a different long password", again: "a different long password" };
    await office.post("/password", { ...form, current: "a guess" }).expect(400);
    await office.post("/password", { ...form, current: PASSWORD }).expect(303);
    assert.ok(await authenticate(site.store, "office", form.password, "a"));
  });

  it("is told when a file is past the screen's limit", async () => {
    const admin = await openConsole(site);
    const content = Buffer.alloc(upload.uploadMegabytes * 2 ** 20 + 1);
    const { text } = await admin.post("/upload", {}, { name: "large.csv", content }).expect(413);
    assert.match(text, /larger than 100 MB/);
  });

  it("may be whoever the host vouches for, for as long as it does", async () => {
    const verdicts = {
      ann: { name: "Ann Lee", role: "admin" },
      olu: { name: "Olu", role: "office" },
      yes: true,
      odd: { name: "Odd", role: "root" },
    };
    const { app, logged } = await hosted(site, { authorize: async (asked) => verdicts[asked.get("X-User")] });
    const as = (user) => request.agent(app).set("X-User", user);
    const ann = as("ann");
    assert.equal((await submit(ann, "/rec/admin/settings", { "site.name": "Hosted" })).status, 303);
    assert.equal((await listChanges(site.store))[0].who, "Ann Lee");
    await ann.post("/rec/admin/settings").type("form").send({ "site.name": "Unsigned" }).expect(403);
    delete verdicts.ann;
    await ann.get("/rec/admin/settings").expect(303);
    await as("olu").get("/rec/admin/settings").expect(403);
    await as("yes").get("/rec/admin/settings").expect(200);
    assert.deepEqual(logged, []);
    await as("odd").get("/rec/admin/names").expect(500);
  });
});
