import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { universitySite } from "../../src/demo/site.js";
import { generateUniversity } from "../../src/demo/university.js";

describe("the fictional university's site", () => {
  const university = generateUniversity("http://127.0.0.1:3000");
  const app = express().use(universitySite(university));
  const page = async (path, status = 200) => (await request(app).get(path).expect(status)).text;
  const post = async (path, form, status = 200) =>
    (await request(app).post(path).type("form").send(form).expect(status)).text;
  const linksIn = (html) =>
    [...html.matchAll(/(?:href|src)="([^"#]+)"/g)].map(([, link]) => link.replaceAll("&amp;", "&"));
  const paths = ["/", "/submit", "/advisors", "/items/2000"];

  it("leads from its front page to each page with a widget, and to the plugin's own", async () => {
    const links = linksIn(await page("/"));
    const item = `/items/${university.works.length}`;
    for (const path of [
      "/submit",
      "/advisors",
      item,
      "/recommend/",
      "/recommend/venues",
      "/recommend/supervisors",
    ]) {
      assert.ok(links.includes(path), path);
    }
  });

  it("says on every page that it is fictional, and holds no widget or inline script", async () => {
    for (const path of paths) {
      const html = await page(path);
      assert.match(html, /A fictional university/);
      assert.doesNotMatch(html, /<scholarmatch-|widget\.js|<script(?![^>]* src=)/);
    }
  });

  it("has no broken link and none to another site", async () => {
    const links = new Set((await Promise.all(paths.map((path) => page(path)))).flatMap(linksIn));
    for (const link of links) {
      assert.match(link, /^\/(?!\/)/);
      if (!link.startsWith("/recommend/")) await page(link);
    }
  });

  it("offers every example on both forms", async () => {
    for (const html of [await page("/submit"), await page("/advisors")]) {
      for (const { title } of university.examples) assert.ok(html.includes(`data-title="${title}"`));
    }
  });

  it("keeps nothing of a submission, and says so", async () => {
    const html = await post("/submit", { title: "My secret draft" });
    assert.match(html, /Nothing was kept/);
    assert.doesNotMatch(html, /secret/);
  });

  it("searches its directory by name, speciality and department", async () => {
    const html = await post("/advisors", { q: "cosmology, Astronomy" });
    assert.match(html, /3 advisors with all your words/);
    assert.doesNotMatch(html, /Department of Law/);
  });

  it("shows a search again as text", async () => {
    const html = await post("/advisors", { q: "</textarea><b>" });
    assert.ok(html.includes(">&lt;/textarea&gt;&lt;b&gt;</textarea>"));
    assert.match(html, /0 advisors/);
  });

  it("explains a search that is too long", async () => {
    assert.match(await post("/advisors", { q: "word ".repeat(50_000) }, 413), /too long/);
  });

  it("describes an item to indexers and links its references", async () => {
    const work = university.works[1999];
    const html = await page("/items/2000");
    assert.ok(html.includes(`<meta name="citation_abstract_html_url" content="${work.url}"`));
    assert.match(html, /<meta name="citation_title" content="\w/);
    assert.equal(linksIn(html).filter((link) => link.startsWith("/items/")).length, work.references.length);
  });

  it("answers 404 for an item that it does not have", async () => {
    for (const number of ["0", "99999", "1.5", "length"])
      assert.match(await page(`/items/${number}`, 404), /No such item/);
  });

  it("offers its works over OAI-PMH", async () => {
    const xml = await page("/oai?verb=ListRecords&metadataPrefix=dim");
    assert.ok(xml.includes(`completeListSize="${university.works.length}"`));
  });
});
