import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { optOut } from "../../../src/office/edits.js";
import { readEntities } from "../../../src/store/identity/entities.js";
import { college } from "../../support/college.js";
import { GUILD_WORKS, GUILDS } from "../../support/guilds.js";

const MARKUP = 'On the erosion & "clay" of terraces, where 1 < 2';

async function visitorOf(site, settings) {
  const app = express().use("/help", (await site.open(settings)).router);
  const read = async (path, status = 200) => (await request(app).get(path).expect(status)).text;
  const overview = await read("/help/communities");
  const paths = [...overview.matchAll(/href="(\/help\/communities\/\d+)"/g)].map(([, path]) => path);
  const portraits = await Promise.all(paths.map((path) => read(path)));
  return { read, overview, portraits, about: (word) => portraits.find((page) => page.includes(word)) };
}

describe("the pages of research communities", () => {
  let site, visitor;
  before(async () => {
    site = await college(GUILD_WORKS.with(0, { ...GUILD_WORKS[0], title: MARKUP }));
    await site.train();
    visitor = await visitorOf(site);
  });

  it("come with a default training, and list each community with its most cited author first", async () => {
    assert.match(await visitor.read("/help/"), /href="\/help\/communities"/);
    assert.equal(visitor.overview.match(/>40 works</g).length, 3);
    const leaders = [...visitor.overview.matchAll(/class="people"><li><bdi>([^<]+)/g)].map(
      ([, name]) => name,
    );
    assert.deepEqual(
      leaders.sort(),
      Object.values(GUILDS).map(({ authors }) => authors[0]),
    );
  });

  it("show topics as words, not stems, and titles as text", () => {
    const page = visitor.about("Eskola");
    for (const word of ["galaxies", "luminosity", "NASA"]) assert.match(page, new RegExp(`\\b${word}\\b`));
    assert.doesNotMatch(page, /\bgalaxi\b/);
    assert.ok(visitor.about("Abara").includes("erosion &amp; &quot;clay&quot; of terraces, where 1 &lt; 2"));
  });

  it("plot a topic in the years in which it was written about", () => {
    const charts = [...visitor.about("Ibarra").matchAll(/data-chart="([^"]+)"/g)].map(([, json]) =>
      JSON.parse(json.replaceAll("&quot;", '"')),
    );
    const { labels, series } = charts.find(({ title }) => GUILDS.poem.late.includes(/“(\w+)/.exec(title)[1]));
    assert.deepEqual([labels[0], labels.at(-1)], ["2010", "2019"]);
    assert.deepEqual(
      series[0].values.map((percent) => percent > 2),
      labels.map((year) => year >= 2015),
    );
  });

  it("answer 404 for a community that is not there", async () => {
    for (const number of ["0", "4", "01", "x"]) await visitor.read(`/help/communities/${number}`, 404);
  });

  it("drop withheld works, with the words and people that only they vouch for, without retraining", async () => {
    const withheld = GUILD_WORKS.filter(
      ({ id, year, authors }) => id.startsWith("star") && (year >= 2015 || authors[0] === "Eskola, Riikka"),
    );
    const { overview, portraits } = await visitorOf(site, { "exclude.works": withheld.map(({ id }) => id) });
    const all = overview + portraits.join();
    assert.match(all, /Farouk[^]*galaxies/);
    assert.doesNotMatch(all, /Eskola|NASA|planets|star-0"/);
  });

  it("drop an author who opts out, without retraining", async () => {
    const person = (await readEntities(site.store)).find(({ name }) => name === "Ibarra, Vito");
    await optOut(site.store, person.id);
    const { overview, about } = await visitorOf(site);
    assert.doesNotMatch(overview + about("Jansen"), /Ibarra/);
  });

  it("name supervisors rather than students on a site of theses, and need no years", async () => {
    const theses = await college(
      GUILD_WORKS.map(({ id, title, abstract, authors }) => {
        return {
          id,
          title,
          abstract,
          type: "thesis",
          advisors: authors,
          authors: [`Student${id.replace(/\d/g, (digit) => "bcdfghjklm"[digit])}, Ann`],
        };
      }),
    );
    await theses.train({ only: "authors", method: "acttm" });
    const page = (await visitorOf(theses)).about("Abara");
    assert.match(page, /Supervisors<\/h2>/);
    assert.doesNotMatch(page, /Leading authors|Student|<canvas/);
  });

  it("say so when there are none yet", async () => {
    assert.match((await visitorOf(await college())).overview, /No communities have been found/);
  });
});
