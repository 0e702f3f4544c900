import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import request from "supertest";
import { ASTRONOMY, BEES, SOILS, VERSE } from "../../venues/catalogue.js";
import { venuesSite } from "./venues-site.js";

const MIXED = { title: "Clay soil, barley and erosion under dwarf stars and planets seen by telescope" };
const cardsIn = ({ text }) => [...text.matchAll(/<h3><a [^>]*><bdi>(.*?)</g)].map(([, name]) => name).sort();
const wordsIn = ({ text }) => text.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");

describe("the pages about venues", () => {
  let url, idOf;
  before(async () => ({ url, idOf } = await venuesSite()));
  const get = (path) => request(url).get(path);
  const post = (path, form) => request(url).post(path).type("form").send(form);

  it("show a suggestion's facts, and say that an unknown fee is unknown", async () => {
    const words = wordsIn(await post("/venues", MIXED));
    assert.match(words, /Imaginary Soils.*Open access Yes Fee EUR 900 \/ USD 1,000 Ranking Q1/);
    assert.match(words, /Invented Astronomy.*Optional \(hybrid\) Fee Unknown/);
  });

  it("narrow by conditions and by leaving out, and keep both in the form", async () => {
    const cheap = await post("/venues", { ...MIXED, maxFee: "900", currency: "EUR", rankings: "Q1" });
    assert.deepEqual(cardsIn(cheap), [SOILS]);
    assert.match(cheap.text, /name="maxFee"[^>]*value="900"[^]*value="Q1" selected/);
    const without = await post("/venues", { ...MIXED, exclude: await idOf(SOILS) });
    assert.ok(cardsIn(without).includes(ASTRONOMY) && !cardsIn(without).includes(SOILS));
    assert.match(without.text, /name="exclude" value="v\d+" checked> <bdi>Journal of Imaginary/);
  });

  it("answer from authors or references alone", async () => {
    assert.ok(cardsIn(await post("/venues", { authors: "Nobody, No\r\nGallo, Tessa" })).includes(VERSE));
    assert.ok(cardsIn(await post("/venues", { references: "star-0\r\nstar-1" })).includes(ASTRONOMY));
  });

  it("compare the ticked venues on the facts that any of them has", async () => {
    const compare = await Promise.all([SOILS, ASTRONOMY, BEES].map(idOf));
    const words = wordsIn(await post("/venues", { ...MIXED, compare, show: "comparison" })).split(
      "Side by side",
    )[1];
    assert.match(
      words,
      /Fee EUR 900 \/ USD 1,000 Unknown None Deadline Unknown Unknown Mar 1, 2999 \(Papers\)/,
    );
    assert.doesNotMatch(words, /Agreement/);
  });

  it("download a list with no draft and no formula in it, and nothing for the unknown", async () => {
    const { text } = await post("/venues", { title: "Zebra sonnet and ballad rhyme", show: "csv" })
      .expect("Content-Disposition", /venues\.csv/)
      .expect("Cache-Control", "no-store");
    const [{ name, publisher, fee, h5, similarPapers }] = parse(text, { bom: true, columns: true });
    assert.deepEqual([name, publisher, fee, h5], [VERSE, `'=SUM(1) & "Sons"`, "", ""]);
    assert.match(similarPapers, /medieval ballad/);
    assert.doesNotMatch(text, /Zebra/);
  });

  it("give each venue a page with its facts, their date and its papers", async () => {
    const soils = await get(`/venues/${await idOf(SOILS)}?lang=de`).expect(200);
    assert.match(
      wordsIn(soils),
      /Impact-Faktor 2,5.*Nicht bekannt: Vereinbarung.*Stand \d.*Soil, its life.*Fungi among/,
    );
    assert.match(wordsIn(await get(`/venues/${await idOf(BEES)}`)), /No papers in this collection/);
    assert.match((await get("/venues/v99999?lang=fr").expect(404)).text, /Cette page n’existe pas/);
  });

  it("list all venues, by name, ISSN or condition", async () => {
    assert.equal(cardsIn(await get("/venues/all")).length, 4);
    assert.deepEqual(cardsIn(await get("/venues/all?search=annals+inv")), [ASTRONOMY]);
    assert.deepEqual(cardsIn(await get("/venues/all?search=0000-0019")), [SOILS]);
    assert.deepEqual(cardsIn(await get("/venues/all?upcomingDeadline=on")), [BEES]);
  });

  it("keep a venue ticked while others are searched for", async () => {
    const { text } = await get(`/venues/all?search=annals&compare=${await idOf(BEES)}`);
    assert.match(text, /name="compare" value="v\d+" checked> <bdi>Workshop on Fictional Bees/);
  });

  it("complete the names of authors, and tell namesakes apart", async () => {
    const { options, status } = (await post("/venues/author/names", { text: "ada TW" })).body;
    assert.equal(status, "2 names found.");
    assert.match(options[0].detail, /^2 papers · 2018–2019 · Journal of Imaginary Soils · latest: Compost/);
    assert.match(options[1].detail, /^1 paper · 2018 · Review of Unwritten Verse/);
    assert.deepEqual((await post("/venues/author/names", { text: "Marlowe" })).body.options, []);
  });

  it("answer for the namesake who was chosen, unless another name was typed since", async () => {
    const [, poet] = (await post("/venues/author/names", { text: "twin" })).body.options;
    const familiarTo = async (query) =>
      /Already published in (.*?) \d/.exec(wordsIn(await get(`/venues/author?${query}`)))[1];
    assert.equal(await familiarTo("author=Ada+Twin"), SOILS);
    assert.equal(await familiarTo(`author=Twin,+Ada&authorId=${poet.id}`), VERSE);
    assert.equal(await familiarTo(`author=Quinn+Dunmore&authorId=${poet.id}`), ASTRONOMY);
    assert.ok((await get("/venues/author?author=Ada+Twin")).text.includes(`?authorId=${poet.id}`));
  });

  it("offer the names that an unknown one begins, for a browser without script", async () => {
    assert.match(
      wordsIn(await get("/venues/author?author=dunm")),
      /Did you mean one of these\? Dunmore, Quinn/,
    );
  });
});
