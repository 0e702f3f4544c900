import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { exportReader } from "../../../src/readers/rights.js";
import { college, WORKS, work } from "../../support/college.js";
import { inSeconds, readersCollege, reads, token } from "../../support/readers.js";

const valuesOf = (name, { text }) =>
  [...text.matchAll(new RegExp(`name="${name}" value="([^"]*)"`, "g"))].map(([, value]) => value);

const MORE = [
  { id: "odd", title: "Clay soil & 1 < 2 > 0", doi: "10.5555/odd" },
  { id: "sealed", title: "Sealed clay soil", embargoUntil: "2999-01-01" },
];

describe("the reading page", () => {
  let site, app;
  const send = (form) => request(app).post("/deep/reading").type("form").send(form);

  before(async () => {
    site = await readersCollege([...WORKS, ...MORE]);
    await site.record(reads("ada", "star-1"));
    await site.train({ only: "papers" });
    app = express().use("/deep", (await site.open()).router);
  });

  it("finds a work by its title or DOI, but never one under embargo", async () => {
    assert.equal(valuesOf("add", await send({ search: work("soil-2").title }))[0], "soil-2");
    const byDoi = await send({ search: "https://doi.org/10.5555/ODD" });
    assert.deepEqual(valuesOf("add", byDoi), ["odd"]);
    assert.match(byDoi.text, /soil &amp; 1 &lt; 2/);
    assert.doesNotMatch((await send({ search: "sealed clay", work: "sealed" })).text, /Sealed clay soil/);
  });

  it("carries the list in the form, and suggests what is not on it", async () => {
    const page = await send("work=poem-0&work=soil-1&add=poem-3&breadth=0.75").expect(200);
    assert.deepEqual(
      [valuesOf("work", page), page.headers["set-cookie"]],
      [["poem-0", "soil-1", "poem-3"], undefined],
    );
    assert.match(page.text, /type="range"[^>]* value="0.75"/);
    const shorter = await send("work=poem-0&work=soil-1&remove=soil-1&breadth=9");
    assert.deepEqual(valuesOf("work", shorter), ["poem-0"]);
    assert.match(valuesOf("add", shorter).join(), /^poem-[1-5](,poem-[1-5])*$/);
  });

  it("opens a work in a new tab, since going back would lose the list", async () => {
    assert.match((await send({ work: "soil-1" })).text, /items\/soil-1" target="_blank"/);
  });

  it("starts from a link or an example", async () => {
    const linked = await request(app)
      .get("/deep/reading?work=star-0&lang=de")
      .expect(200, /Lesenswerte Arbeiten/);
    assert.deepEqual(valuesOf("work", linked), ["star-0"]);
    assert.equal(valuesOf("work", await send({ example: 1 })).length, 1);
  });

  it("uses no token that has expired or came in the address", async () => {
    const expired = await send({ reader: token("ada", { exp: inSeconds(-600) }), work: "poem-0", erase: 1 });
    assert.match(expired.text, /could not be opened[^]*Papers to read/);
    assert.deepEqual(valuesOf("add", await request(app).get(`/deep/reading?reader=${token("ada")}`)), []);
  });

  it("follows a reader's history, and lets them download and erase it", async () => {
    const reader = token("ada");
    assert.match(valuesOf("add", await send({ reader }))[0], /^star-/);
    const { body } = await send({ reader, export: 1 }).expect("Content-Disposition", /attachment/);
    assert.deepEqual(
      body.map(({ work }) => work),
      ["star-1"],
    );
    await send({ reader, erase: 1 }).expect(200, /has been erased/);
    assert.deepEqual(await exportReader(site.store, "ada"), []);
  });

  it("says so before any training", async () => {
    const { router } = await (await college()).open();
    await request(router)
      .get("/reading?work=soil-0")
      .expect(200, /scholarmatch status/);
  });
});
