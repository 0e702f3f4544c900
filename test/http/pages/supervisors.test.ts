import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { cli } from "../../support/cli.js";
import { SOIL } from "../../support/college.js";
import { eventually } from "../../support/eventually.js";
import { faculty, thesis, THESES } from "../../support/faculty.js";
import { served } from "../../support/servers.js";

const EMBARGOED = thesis("t10", "Ito, Wen", ["Marlowe, Ines"], "PhD", 2023, "Secret soils", {
  access: "embargoed",
});

describe("the supervisors' pages", () => {
  let site, visitor;
  const profile = async (name) => visitor.get(`/supervisors/${await site.id(name)}`);
  const lookUp = (person) => visitor.post("/supervisors/lookup").type("form").send({ person });

  before(async () => {
    site = await faculty([...THESES, EMBARGOED]);
    await site.load("roster", "name,status,note\nHugo Vantongeren,deceased,a private note");
    const lineage =
      "Student,Advisor,Degree,Year\nHugo Vantongeren,Petra Zwick,Ph.D.,1970\nInes Marlowe,Hugo Vantongeren,doctoral,1999";
    assert.equal((await site.load("lineage", lineage)).summary, "2 links added, 0 updated, 0 unchanged.");
    assert.equal((await site.load("lineage", lineage)).summary, "0 links added, 0 updated, 2 unchanged.");
    const plugin = await site.open({ "office.contact": "grad@college.example" });
    visitor = request(`${await served(express().use("/deep", plugin.router))}/deep`);
  });

  it("keep a profile from search engines, and say whom to ask", async () => {
    const { headers, text } = await profile("Marlowe, Ines");
    assert.equal(headers["x-robots-tag"], "noindex");
    assert.match(text, /<meta name="robots" content="noindex">/);
    assert.match(text, /to opt out, contact the graduate office: <a href="mailto:grad@college\.example">/);
  });

  it("carry lineage through the dead and from elsewhere, once, and show nothing under embargo", async () => {
    const { text } = await profile("Marlowe, Ines");
    assert.match(
      text,
      /Vantongeren, Hugo.*Doctorate, 1999.*Petra Zwick.*Doctorate, 1970.*Abara, Nkem.*Castell, Pia/s,
    );
    assert.equal(text.match(/Doctorate, 1999/g).length, 1);
    assert.doesNotMatch(text, /Ito, Wen|Secret soils/);
    assert.doesNotMatch((await profile("Vantongeren, Hugo")).text, /deceased|private note/);
  });

  it("hide an empty ancestry, and have no profile for someone who was only a student", async () => {
    assert.doesNotMatch((await profile("Okonkwo, Theo")).text, /class="[^"]*advisors"/);
    assert.equal((await profile("Castell, Pia")).status, 404);
  });

  it("lead from a name to its profile, or to its namesakes", async () => {
    await lookUp("ines marl").expect("Location", `/deep/supervisors/${await site.id("Marlowe, Ines")}`);
    const { text } = await lookUp("Rivers").expect(200);
    assert.ok(
      text.includes("Letters · 1 thesis here, 2022") && text.includes("Astronomy · 1 thesis here, 2022"),
    );
  });

  it("lose someone who opts out in another process, without a training", async () => {
    const everywhere = async () =>
      [
        await visitor.post("/api/v1/recommend/supervisors").send(SOIL),
        await visitor.post("/supervisors").type("form").send(SOIL),
        await visitor.post("/supervisors/names").type("form").send({ text: "marl" }),
        await profile("Marlowe, Ines"),
        await profile("Abara, Nkem"),
        await profile("Vantongeren, Hugo"),
      ].map(({ text }) => text.includes("Marlowe"));
    assert.deepEqual(new Set(await everywhere()), new Set([true]));
    await cli(["people", "opt-out", await site.id("Marlowe, Ines"), "--data", site.data]);
    await eventually(async () => assert.deepEqual(new Set(await everywhere()), new Set([false])));
  });
});
