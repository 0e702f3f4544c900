import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { basePath } from "../../src/http/base.js";
import { sharedHits } from "../../src/http/limits.js";
import { countHit } from "../../src/store/console/rate-windows.js";
import { college, SOIL } from "../support/college.js";
import { openConsole } from "../support/console.js";
import { scratchStore } from "../support/scratch.js";

describe("behind a proxy", () => {
  let site;
  before(async () => (site = await college()));

  it("links begin with publicUrl's path, if that leads to the mount", () => {
    assert.equal(basePath("", ""), "");
    assert.equal(basePath("", "https://library.example/match/"), "/match");
    assert.equal(basePath("/rec", "https://library.example/app/rec"), "/app/rec");
    assert.equal(basePath("/rec", "https://library.example/unrelated"), "/rec");
    assert.equal(basePath("", "https://library.example//elsewhere.example"), "/elsewhere.example");
  });

  it("serves the same pages whether or not the proxy strips the sub-path", async () => {
    const plugin = await site.open({ publicUrl: "https://library.example/match" });
    const app = express().use(plugin.router, (asked, response) => response.status(418).send(asked.url));
    for (const prefix of ["", "/match"]) {
      for (const path of ["/", "/venues", "/supervisors", "/admin/login"]) {
        const { text } = await request(app)
          .get(prefix + path)
          .expect(200);
        const links = text.match(/(?<=(?:href|src|action)=")\/[^"]*/g);
        assert.deepEqual(
          links.filter((link) => !link.startsWith("/match/")),
          [],
        );
      }
      await request(app).get(`${prefix}/admin`).expect("Location", "/match/admin/login");
      assert.deepEqual((await request(app).get(`${prefix}/api/v1/openapi.json`)).body.servers, [
        { url: "/match" },
      ]);
      await request(app).get(`${prefix}/assets/the-hosts.css`).expect(418, `${prefix}/assets/the-hosts.css`);
    }
    await request(app).get("/match?lang=de").expect(200).expect("Content-Language", "de");
  });

  it("believes X-Forwarded-For only from a trusted proxy", async () => {
    for (const [trusted, second] of [
      [[], 429],
      [["127.0.0.1", "::1"], 503],
    ]) {
      const app = express()
        .set("trust proxy", trusted)
        .use((await site.open({ "rateLimit.perMinute": 1 })).router);
      const from = (address) =>
        request(app).post("/api/v1/recommend/venues").set("X-Forwarded-For", address).send(SOIL);
      await from("192.0.2.1").expect(503);
      await from("192.0.2.2").expect(second);
    }
  });

  it("follows the setting trustedProxies without a restart, and takes no visitor's word", async () => {
    const admin = await openConsole(await college(), { settings: { "rateLimit.perMinute": 1 } });
    const from = (chain) =>
      request(admin.origin)
        .post("/deep/path/api/v1/recommend/venues")
        .set("X-Forwarded-For", chain)
        .send(SOIL);
    await from("192.0.2.1").expect(503);
    await from("192.0.2.2").expect(429);
    await admin.post("/settings", { trustedProxies: "127.0.0.0/8\n::1" }).expect(303);
    await from("192.0.2.2").expect(503);
    await from("192.0.2.3, 192.0.2.2").expect(429);
  });
});

describe("hits in the store", () => {
  it("add up across processes, for each address apart", async () => {
    const { store, data } = await college();
    const [one, other] = [sharedHits(store), sharedHits(await scratchStore(data))];
    await one.increment("192.0.2.1");
    assert.equal((await other.increment("192.0.2.1")).totalHits, 2);
    assert.equal((await other.increment("192.0.2.2")).totalHits, 1);
  });

  it("start again when the window has passed", async () => {
    const store = await scratchStore();
    await countHit(store, "key", 60_000);
    await store
      .updateTable("rate_windows")
      .set({ endsAt: Date.now() - 1 })
      .execute();
    const { hits, endsAt } = await countHit(store, "key", 60_000);
    assert.equal(hits, 1);
    assert.ok(endsAt > Date.now());
  });
});
