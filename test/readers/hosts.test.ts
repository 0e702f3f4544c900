import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { createToken } from "../../src/accounts/tokens.js";
import { READER_CALLS_PER_MINUTE } from "../../src/http/api/events.js";
import { exportReader } from "../../src/readers/rights.js";
import { pseudonymsOf, trimEvents } from "../../src/store/events.js";
import { eventually } from "../support/eventually.js";
import { inSeconds, readersCollege, reads, token } from "../support/readers.js";
import { served } from "../support/servers.js";

describe("a host with readers", () => {
  let site, plugin, origin;
  const worksOf = async (user) => (await exportReader(site.store, user)).map(({ work }) => work);
  const call = (method, bearer, at = origin) =>
    request(at)[method]("/r/api/v1/events").auth(bearer, { type: "bearer" });
  const serving = async (settings, which = site) =>
    served(express().use("/r", (await which.open(settings)).router));
  const read = (work) => ({ work, action: "read" });

  before(async () => {
    site = await readersCollege();
    await site.train({ only: "papers" });
    plugin = await site.open();
    origin = await served(express().use("/r", plugin.router));
  });

  describe("/api/v1/events", () => {
    it("records, exports and erases the events of the token's reader, and nobody else's", async () => {
      await call("post", token("bo")).send(read("star-0")).expect(200);
      await call("post", token("ada"))
        .send({ events: [read("soil-0"), read("moon-1"), { work: "soil-1", action: "collect" }] })
        .expect(200, { recorded: 2, unchanged: 0, unknown: 1, expired: 0 });
      await call("post", token("ada"))
        .send([read("soil-2"), ...reads("bo", "soil-2")])
        .expect(403);
      const { body } = await call("get", token("ada")).expect("Cache-Control", "no-store");
      assert.deepEqual(
        body.events.map(({ work }) => work),
        ["soil-0", "soil-1"],
      );
      await call("delete", token("ada")).expect(200, { erased: 2 });
      assert.deepEqual([await worksOf("ada"), await worksOf("bo")], [[], ["star-0"]]);
    });

    it("takes any reader's events with an API token, but gives no history for one", async () => {
      const server = await createToken(site.store, "host");
      await call("post", server)
        .send([...reads("cy", "poem-0"), ...reads(42, "poem-1")])
        .expect(200);
      assert.deepEqual(await worksOf("42"), ["poem-1"]);
      await call("post", server)
        .send(read("poem-0"))
        .expect(400, /event 1: it has no user/);
      await call("get", server).expect(403);
    });

    it("says why it refuses a token", async () => {
      const refusals = [
        ["bo", /not a JSON Web Token/],
        [token("bo", { alg: "none" }), /not a JSON Web Token/],
        [token("bo", { secret: "another" }), /not signed with/],
        [token("bo", { exp: inSeconds(-120) }), /expired/],
        [token("bo", { exp: undefined }), /missing or unacceptable exp/],
        [token("bo", { exp: Date.now() }), /lasts too long/],
        [token(""), /needs a sub/],
      ];
      for (const [bearer, why] of refusals) await call("get", bearer).expect(401, why);
      await request(origin).post("/r/api/v1/events").send(reads("bo", "soil-0")).expect(401);
      await call("get", token("bo", { secret: "" }), await serving({ "events.secret": "" })).expect(
        401,
        /events\.secret/,
      );
    });

    it("records none of a batch that is malformed or too long", async () => {
      await call("post", token("di"))
        .send([read("soil-0"), { work: "soil-1" }])
        .expect(400, /event 2: it has no action/);
      await call("post", token("di"))
        .send(Array(1001).fill(read("soil-0")))
        .expect(400, /at most 1000/);
      await call("post", token("di")).type("form").send(read("soil-0")).expect(415);
      assert.deepEqual(await worksOf("di"), []);
    });

    it("takes no events and no `reader` while events are off, but still erases", async () => {
      await site.record(reads("ed", "soil-0"));
      const off = await serving({ "events.enabled": false });
      await call("post", token("ed"), off)
        .send(read("soil-1"))
        .expect(403, /events are off/);
      await request(off)
        .post("/r/api/v1/recommend/papers")
        .send({ reader: token("ed") })
        .expect(400, /events are off/);
      await call("delete", token("ed"), off).expect(200, { erased: 1 });
    });

    it("limits each reader rather than the host's address", async () => {
      const strict = await serving({ "rateLimit.perMinute": 1 }, await readersCollege([]));
      for (let at = 0; at < READER_CALLS_PER_MINUTE; at++)
        await call("get", token("fay"), strict).expect(200);
      await call("get", token("fay"), strict).expect(429);
      await call("get", token("gus"), strict).expect(200);
      await call("get", "guess", strict).expect(401);
      await call("get", "guess", strict).expect(429);
    });

    it("moves a work that is read again to the end, and trims a history from its start", async () => {
      const at = (work, minutes) => ({ ...read(work), time: inSeconds(-60 * minutes) });
      await call("post", token("hal")).send([at("soil-0", 3), at("soil-1", 2), at("soil-2", 1)]);
      await call("post", token("hal")).send(read("soil-0"));
      await trimEvents(site.store, (await pseudonymsOf(site.store))("hal"), 2);
      assert.deepEqual(await worksOf("hal"), ["soil-2", "soil-0"]);
    });
  });

  describe("`reader` in a query", () => {
    it("gives the answer that the same history would", async () => {
      assert.equal(await plugin.reportEvent({ user: 9, work: "star-1", action: "collect" }), true);
      assert.equal(await plugin.reportEvent({ user: 9, work: "moon-1", action: "collect" }), false);
      const answer = await plugin.recommend("papers", { reader: await plugin.readerToken(9) });
      assert.match(answer.results[0].sourceId, /^star-/);
      assert.deepEqual(answer, await plugin.recommend("papers", { history: ["star-1"] }));
    });

    it("is never a bare id, and a new reader has no history", async () => {
      await assert.rejects(plugin.recommend("papers", { reader: "9" }), { name: "QueryError" });
      assert.equal((await plugin.recommend("papers", { reader: token("new") })).reasonCode, "no-history");
    });
  });

  describe("reportViews", () => {
    async function host(options) {
      const app = express().use(
        plugin.reportViews({ reader: (request) => request.get("X-User"), ...options }),
      );
      app.get("/items/:id", (request, response) =>
        response.status(request.query.status ? 403 : 200).send("<p>Item"),
      );
      const at = await served(app);
      return (path, user) =>
        request(at)
          .get(path)
          .set({ Host: "college.example", ...(user && { "X-User": user }) });
    }

    it("records the pages of works that a logged-in reader was shown", async () => {
      const open = await host();
      await open("/items/soil-0");
      await open("/items/soil-1?status=403", "ivy");
      await open("/items/soil-2", "ivy").set("Sec-Purpose", "prefetch");
      await open("/items/moon-1", "ivy");
      await open("/items/soil-3?from=mail", "ivy").expect(200, "<p>Item");
      await eventually(async () => assert.deepEqual(await worksOf("ivy"), ["soil-3"]));
    });

    it("lets the host name the work", async () => {
      const open = await host({ work: (request) => `poem-${request.params.id}` });
      await open("/items/4", "jo");
      await eventually(async () => assert.deepEqual(await worksOf("jo"), ["poem-4"]));
    });

    it("sends the page although the host's lookup hangs or fails", async () => {
      await (
        await host({ reader: () => new Promise(() => undefined) })
      )("/items/soil-0").expect(200, "<p>Item");
      await (await host({ reader: () => assert.fail("no session") }))("/items/soil-0").expect(200, "<p>Item");
      await eventually(() => assert.match(site.warnings.join(), /view was not recorded: no session/));
    });
  });
});
