import assert from "node:assert/strict";
import express from "express";
import { packagePath } from "../../../../src/common/package.js";
import { generateUniversity } from "../../../../src/demo/university.js";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../../support/browser.js";
import { trainedCollege } from "../../../support/college.js";
import { served } from "../../../support/servers.js";
import { BODIES, ojsPage } from "./pages.js";

const { works, departments } = generateUniversity("https://press.example");
const journal = (set, name) => ({ set, name, url: `https://press.example/${set}/about/submissions` });
const LIFE = journal("life", "Made-up Life");
const PHYSICAL = journal("physical", "Made-up <b>Matter</b> & Energy");
const SOCIAL = journal("social", "Made-up Society");
const JOURNALS = [LIFE, PHYSICAL, SOCIAL];

/** Each of three faculties has a journal, with a section for each department. */
const sectionsOf = ({ set }) =>
  departments
    .filter(({ faculty }) => faculty.toLowerCase().includes(set))
    .map(({ name }, at) => ({ name, sets: [`${set}:OTHER-LANGUAGE${at}`, `${set}:S${at}`] }));
const articlesOf = (each) =>
  sectionsOf(each).flatMap(({ name, sets }) =>
    works
      .filter(({ type, department }) => type === "article" && department === name)
      .slice(0, 30)
      .map((work) => ({ ...work, venue: `Former name of ${each.set}`, sets: [sets[1]] })),
  );
// Neither draft is among the articles.
const thesisIn = (field) =>
  works.findLast(
    ({ type, department, language }) => type === "thesis" && language === "en" && field.test(department),
  );
const ECOLOGY = thesisIn(/Ecolog/);
const ASTRONOMY = thesisIn(/Astro/);

describe("the widgets in OJS", () => {
  let host, service, html, page, widget, requests;

  async function serviceFor(journals) {
    const plugin = await (
      await trainedCollege(journals.flatMap(articlesOf))
    ).open({ allowedOrigins: [host] });
    return served(express().use(plugin.router));
  }

  before(async () => {
    host = await served(
      express()
        .get("/widget.js", (_, response) => response.sendFile(packagePath("dist/widget.js")))
        .get("/", (_, response) => response.send(html)),
    );
    service = await serviceFor(JOURNALS);
  });

  beforeEach(async () => {
    page = await newPage({ viewport: { width: 320, height: 800 } });
    widget = page.locator("scholarmatch-venues, scholarmatch-related");
    requests = [];
    page.on("request", (request) => request.method() === "POST" && requests.push(request));
  });

  afterEach(async () => {
    await page.close();
    assert.deepEqual(page.crashes, []);
  });

  async function open(body, options) {
    html = ojsPage(body, { service, ...options });
    await page.goto(host);
  }

  const openWizard = (body, options) =>
    open(body, {
      widgets: "venues",
      journal: "life",
      journals: JOURNALS,
      sections: sectionsOf(LIFE),
      ...options,
    });
  const editor = (name) => page.frameLocator(`iframe[id*=${name}]`).first().locator("[contenteditable]");
  const otherStep = () => page.getByRole("button", { name: "Other step" }).click();
  const said = (text) => widget.getByRole("status").filter({ hasText: text }).waitFor();
  const sisters = () => widget.locator("strong a");

  const WIZARDS = {
    "3.3": {
      begin: () => openWizard(BODIES.wizard33).then(otherStep),
      title: () => page.getByLabel("Title"),
    },
    "3.4 and 3.5": { begin: () => openWizard(BODIES.wizard34), title: () => editor("title") },
  };

  for (const [version, { begin, title }] of Object.entries(WIZARDS)) {
    it(`reads the title, abstract and keywords in the wizard of ${version}`, async () => {
      await begin();
      await title().fill(ECOLOGY.title);
      await editor("abstract").fill(ECOLOGY.abstract);
      await said("this journal is the closest match");
      const asked = page.waitForRequest((request) => request.postData()?.includes("bees, wild"));
      await page.evaluate('addKeyword("bees, wild")');
      const { title: sent, abstract, keywords } = (await asked).postDataJSON();
      assert.deepEqual([sent, abstract, keywords], [ECOLOGY.title, ECOLOGY.abstract, ["bees, wild"]]);
      assert.ok(requests.every((request) => request.url() === `${service}/api/v1/recommend/venues`));
    });

    it(`goes and comes with its step in the wizard of ${version}`, async () => {
      await begin();
      await said("Type a title or an abstract");
      await otherStep();
      await widget.waitFor({ state: "hidden" });
      await otherStep();
      await editor("abstract").fill(ECOLOGY.abstract);
      await said("this journal is the closest match");
      assert.equal(await widget.count(), 1);
    });
  }

  it("urges a move on a clear margin, warns against double submission, and gives no figure", async () => {
    await openWizard(BODIES.wizard34);
    await editor("abstract").fill(ASTRONOMY.abstract);
    await said(`${PHYSICAL.name} is clearly closer`);
    assert.equal(await sisters().first().textContent(), PHYSICAL.name);
    assert.equal(await sisters().first().getAttribute("href"), PHYSICAL.url);
    assert.equal(await sisters().first().getAttribute("target"), "_blank");
    const shown = await widget.locator("section").innerText();
    assert.match(shown, /Never submit to two journals at once/);
    assert.doesNotMatch(shown, /%|\d\.\d/);
    await assertAccessible(page, "scholarmatch-venues");
    await assertNoSidewaysScroll(page);
  });

  it("urges nothing on a word or two", async () => {
    await openWizard(BODIES.wizard34);
    await editor("title").fill("Planets");
    await said("very few words");
  });

  it("never names a journal that does not receive authors", async () => {
    await openWizard(BODIES.resumed(ASTRONOMY.abstract), { journals: [LIFE, SOCIAL] });
    await widget.getByText("Closest articles in this journal").waitFor();
    assert.doesNotMatch(await widget.locator("section").innerText(), /Matter|physical/);
  });

  it("suggests a section and the closest articles in a journal that stands alone", async () => {
    await openWizard(BODIES.resumed(ECOLOGY.abstract), { journals: [] });
    await said(/Suggested section: .*Ecology/);
    const own = new Set(articlesOf(LIFE).map(({ title }) => title));
    const titles = await widget.locator("ol a").allTextContents();
    assert.ok(titles.length > 0 && titles.every((title) => own.has(title)));
    await assertAccessible(page, "scholarmatch-venues");
  });

  it("suggests no section where there is only one", async () => {
    const sections = sectionsOf(LIFE).filter(({ name }) => name.includes("Ecology"));
    await openWizard(BODIES.resumed(ECOLOGY.abstract), { journals: [], sections });
    await widget.getByText("Closest articles in this journal").waitFor();
    assert.equal(await widget.getByText("Suggested section").count(), 0);
  });

  it("suggests a section while the sister journals have published nothing", async () => {
    await openWizard(BODIES.resumed(ECOLOGY.abstract), { service: await serviceFor([LIFE]) });
    await said("Suggested section:");
  });

  it("speaks the page's language", async () => {
    await openWizard(BODIES.resumed(ECOLOGY.abstract), { lang: "pt-BR" });
    await said("esta revista é a mais próxima");
  });

  it("follows the administrator's selectors", async () => {
    await openWizard(BODIES.customised, { "abstract-field": "#summary", "venues-after": "#here" });
    await page.fill("#summary", ECOLOGY.abstract);
    await said("this journal is the closest match");
    assert.equal(await page.locator("#here + scholarmatch-venues").count(), 1);
  });

  it("says so and leaves the wizard working when the service is down", async () => {
    await page.route(`${service}/**`, (route) => route.abort());
    await openWizard(BODIES.resumed(ECOLOGY.abstract));
    await said("not available just now");
    await otherStep();
    await widget.waitFor({ state: "hidden" });
  });

  it('leads from "Which journal?" to the submission page of the best fit', async () => {
    await open(BODIES.finder, { journals: JOURNALS });
    await widget.getByRole("textbox").fill(ASTRONOMY.abstract);
    assert.equal(await sisters().first().getAttribute("href"), PHYSICAL.url);
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);
  });

  it("shows related articles, from one journal alone if that refers nobody", async () => {
    const [article] = articlesOf(LIFE);
    const venuesShown = async (options) => {
      await open(BODIES.article(article.url), { widgets: "related", ...options });
      await page
        .locator("#scholarmatch-related")
        .getByRole("heading", { name: "Related articles" })
        .waitFor();
      return new Set((await widget.locator("ol").innerText()).match(/Former name of \w+/g));
    };
    assert.ok((await venuesShown({})).has("Former name of life"));
    assert.deepEqual(await venuesShown({ journal: "social" }), new Set(["Former name of social"]));
    await assertAccessible(page);
  });
});
