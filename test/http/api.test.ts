import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import express from "express";
import request from "supertest";
import { traceOf } from "../../src/common/log.js";
import { saveSource } from "../../src/store/sources.js";
import { LINKED_WORKS, college, SOIL, trainedCollege } from "../support/college.js";

const VENUES = "/deep/path/api/v1/recommend/venues";
const appOf = async (site, settings) => express().use("/deep/path", (await site.open(settings)).router);

function assertProblem(response, status, detail) {
  assert.equal(response.status, status);
  assert.match(response.type, /^application\/problem\+json/);
  assert.equal(response.body.status, status);
  assert.match(response.body.detail, detail);
}

describe("the API", () => {
  let site, app;
  before(async () => {
    site = await trainedCollege(LINKED_WORKS);
    app = await appOf(site);
  });

  it("gives the library's answer, as its OpenAPI document describes it", async () => {
    const { body: document } = await request(app).get("/deep/path/api/v1/openapi.json").expect(200);
    const ajv = new Ajv({ strict: false }).addSchema(document, "api");
    const plugin = await site.open();
    assert.deepEqual(document.servers, [{ url: "/deep/path" }]);
    const tasks = Object.entries(document.paths).filter(([path]) => path.includes("/recommend/"));
    assert.equal(tasks.length, 6);
    const reader = { history: ["soil-0"] };
    const queries = { "author-venues": { author: "Olaf Brandt" }, papers: reader, authors: reader };
    for (const [path, { post }] of tasks) {
      const query = queries[post.operationId] ?? SOIL;
      const { body } = await request(app)
        .post(`/deep/path${path}`)
        .send(query)
        .expect("Cache-Control", "no-store")
        .expect(200);
      assert.equal(JSON.stringify(body), JSON.stringify(await plugin.recommend(post.operationId, query)));
      assert.ok(ajv.validate("api#/components/schemas/Answer", body), ajv.errorsText());
      const undocumented = Object.keys(body.results[0]).filter(
        (key) => !document.components.schemas.Result.properties[key],
      );
      assert.deepEqual(undocumented, []);
    }
  });

  it("explains each kind of bad request", async () => {
    const post = (path = VENUES) => request(app).post(path);
    assertProblem(await post().send({ limit: "many" }), 400, /"limit"/);
    assertProblem(await post().send({ ...SOIL, method: "magic" }), 400, /"magic"/);
    assertProblem(await post().type("json").send("{"), 400, /not valid JSON/);
    assertProblem(
      await post()
        .type("json")
        .send("[".repeat(100_000) + "]".repeat(100_000)),
      400,
      /JSON object/,
    );
    assertProblem(await post().send({ abstract: "x".repeat(600_000) }), 413, /512 KiB/);
    assertProblem(await post().type("form").send("title=soil"), 415, /application\/json/);
    assertProblem(
      await post(`${VENUES}s`).send(SOIL),
      404,
      /venues, author-venues, supervisors, related, papers or authors/,
    );
    assertProblem(await request(app).get(VENUES), 405, /POST/);
  });

  it("has room for 50 results and a long abstract in any script", async () => {
    const { body } = await request(app)
      .post(VENUES)
      .send({ ...SOIL, abstract: "土壤".repeat(10_000), limit: 50 })
      .expect(200);
    assert.equal(body.results.length, 3);
  });

  it("is alive and ready before any training, but has no model", async () => {
    const untrained = await appOf(await college());
    await request(untrained).get("/deep/path/healthz").expect(200);
    await request(untrained).get("/deep/path/readyz").expect(200);
    assertProblem(await request(untrained).post(VENUES).send(SOIL), 503, /scholarmatch train/);
  });

  it("limits the rate of each address, whatever it claims to forward", async () => {
    const limited = await appOf(await trainedCollege(), { "rateLimit.perMinute": 2 });
    const post = (claim) => request(limited).post(VENUES).set("X-Forwarded-For", claim).send(SOIL);
    await post("192.0.2.1").expect(200);
    await post("192.0.2.2").expect(200);
    assertProblem(await post("192.0.2.3").expect("Retry-After", /\d+/), 429, /more than 2 queries/);
    await request(limited).get("/deep/path/healthz").expect(200);
    await request(await appOf(site, { "rateLimit.perMinute": 0 }))
      .post(VENUES)
      .send(SOIL)
      .expect(200);
  });

  it("admits the origins of its sources and those in the settings, and no other", async () => {
    const own = await trainedCollege();
    await saveSource(own.store, {
      url: "https://repo.example/oai",
      name: "Repo",
      platform: "other",
      prefix: "dim",
      setNames: {},
    });
    const guarded = await appOf(own, { allowedOrigins: ["https://Journals.example/"] });
    const preflight = (origin) =>
      request(guarded).options(VENUES).set("Origin", origin).set("Access-Control-Request-Method", "POST");
    for (const origin of ["https://repo.example", "https://journals.example"]) {
      await preflight(origin).expect("Access-Control-Allow-Origin", origin).expect(204);
    }
    const refused = await preflight("https://stranger.example");
    assertProblem(refused, 403, /allowedOrigins/);
    assert.equal(refused.get("Access-Control-Allow-Origin"), undefined);
  });

  it("neither keeps, logs nor echoes a draft", async () => {
    const secret = "unpublishedfinding";
    const responses = [
      await request(app)
        .post(VENUES)
        .send({ title: `soil ${secret}` }),
      await request(app).post(VENUES).type("json").send(`{"title": ${secret}}`),
    ];
    const files = readdirSync(site.data, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1"));
    const trace = traceOf(new TypeError(`cannot read\n    at ${secret}`));
    assert.match(trace, /^TypeError\n\s+at /);
    assert.ok(
      ![...responses.map(({ text }) => text), ...stored, ...site.warnings, trace].join().includes(secret),
    );
  });

  it("leaves a host's own routes and headers alone when mounted at its root", async () => {
    const host = express().use((await site.open()).router);
    host.post("/api/v1/orders", express.text(), (incoming, response) => response.send(incoming.body));
    const { headers } = await request(host).post("/api/v1/orders").type("text").send("three").expect("three");
    assert.deepEqual(
      Object.keys(headers).filter((name) => /security|ratelimit|cache|access|vary/.test(name)),
      [],
    );
  });
});
