import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { college, SOIL, trainedCollege, work, WORKS } from "../../support/college.js";

const appOf = async (site, settings) => express().use("/help", (await site.open(settings)).router);
const submit = (app, page, form) => request(app).post(`/help/${page}`).type("form").send(form);

describe("the pages", () => {
  let site, app;
  before(async () => {
    site = await trainedCollege();
    app = await appOf(site);
  });

  it("link only to things that are served under the mount path", async () => {
    for (const page of ["/help", "/help/venues", "/help/supervisors/"]) {
      const { text } = await request(app)
        .get(page)
        .expect("Content-Security-Policy", /default-src 'self'/)
        .expect(200);
      const links = [...text.matchAll(/(?:href|src|action)="(\/[^"#]*)/g)].map(([, link]) => link);
      assert.ok(links.length > 5);
      for (const link of new Set(links)) await request(app).get(link).expect(200);
      assert.doesNotMatch(text, /<script(?![^>]* src=)|id="draft"[^>]*method="get"/);
    }
  });

  it("answer a posted form, with evidence, and keep it out of caches", async () => {
    const venues = await submit(app, "venues", SOIL).expect("Cache-Control", "no-store").expect(200);
    assert.match(
      venues.text,
      /Journal of Imaginary Soils[^]*href="https:\/\/college.example\/items\/soil-0"/,
    );
    assert.match(
      (await submit(app, "supervisors", { keywords: "sonnet, rhyme" })).text,
      /Lindqvist, Saga[^]*2 theses here/,
    );
  });

  it("say why there is nothing to suggest", async () => {
    assert.match((await submit(app, "venues", { title: "" })).text, /nothing to go on/);
    assert.match((await submit(app, "venues", { title: "zorblax" })).text, /None of these words/);
    const untrained = await appOf(await college());
    assert.match((await request(untrained).get("/help/")).text, /Nothing has been learned yet/);
    assert.match((await submit(untrained, "venues", SOIL).expect(503)).text, /scholarmatch train/);
  });

  it("leave out of the home page and the menu what the records do not support", async () => {
    const theses = await trainedCollege(WORKS.map((each) => ({ ...each, venue: undefined })));
    const { text } = await request(await appOf(theses)).get("/help/");
    assert.match(text, /href="\/help\/supervisors"/);
    assert.doesNotMatch(text, /href="\/help\/venues"/);
  });

  it("speak the language that was chosen, else the browser's, else English", async () => {
    for (const [query, accepted, language] of [
      ["?lang=pt", "de", "pt"],
      ["", "ja, en;q=0.5, fr-CA;q=0.8", "fr"],
      ["?lang=xx", "es-MX", "es"],
      ["?lang=pt&lang=de", "ja, de;q=0", "en"],
    ]) {
      const page = request(app).get(`/help/${query}`).set("Accept-Language", accepted);
      assert.ok((await page.expect("Content-Language", language)).text.includes(`<html lang="${language}">`));
    }
  });

  it("keep a chosen language in links and forms, and translate reasons and refusals", async () => {
    const { text } = await submit(app, "venues?lang=pt", { title: "zorblax" });
    assert.match(text, /href="\/help\/supervisors\?lang(=|&#x3D;)pt"/);
    assert.match(text, /action="\/help\/venues\?lang(=|&#x3D;)pt#results"/);
    assert.match(text, /Nenhuma destas palavras/);
    const refused = await submit(app, "venues?lang=de", { title: "x".repeat(2001) }).expect(400);
    assert.match(refused.text, /Dieser Text ist zu lang[^]*lang="en">[^<]*2,000 characters/);
  });

  it("hand the draft back, unaltered, when they refuse it", async () => {
    const limited = await appOf(site, { "rateLimit.perMinute": 1 });
    await submit(limited, "venues", SOIL).expect(200);
    const { text } = await submit(limited, "venues", { abstract: "First line\n  second line" }).expect(429);
    assert.match(text, /<textarea[^>]*>\nFirst line\n {2}second line<\/textarea>/);
  });

  it("fill in an example, never from a withheld work", async () => {
    const guarded = await appOf(site, {
      "exclude.works": WORKS.map(({ id }) => id).filter((id) => id !== "poem-5"),
    });
    const { text } = await submit(guarded, "supervisors", { example: "1" });
    assert.ok(text.includes(`value="${work("poem-5").title}"`));
    assert.match(text, /Lindqvist, Saga/);
  });

  it("keep a typed draft when an example is asked for", async () => {
    assert.match(
      (await submit(app, "venues", { title: "My own draft", example: "1" })).text,
      /value="My own draft"/,
    );
  });

  it("show what was typed and harvested as text", async () => {
    const marked = await trainedCollege([
      work("soil-0", { title: 'Soil with pH < 7 & "clay"' }),
      ...WORKS.slice(1),
    ]);
    const { text } = await submit(await appOf(marked), "venues", {
      title: 'soil "><b>',
      abstract: "</textarea><b>",
    });
    assert.doesNotMatch(text, /<b>/);
    assert.match(text, /Soil with pH &lt; 7 &amp; &quot;clay&quot;/);
  });
});
