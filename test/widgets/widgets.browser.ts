import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll } from "../support/browser.js";
import { SOIL, STARS, work } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { assertAbsent, ASTRONOMY, metas, shows, SOILS, useSites, widget } from "./sites.js";

const main = (content) => `<main><h1>College</h1>${content}</main>`;
const FORM = `<form method="post"><label>Title<input name="title"></label>
  <label>Abstract<textarea name="abstract"></textarea></label></form>`;
const SUBMISSION = { body: main(FORM), script: 'data-widgets="venues"' };
const RELATED = '<scholarmatch-related work="soil-0"></scholarmatch-related>';
const ALL = main(`${FORM}<scholarmatch-venues></scholarmatch-venues>
  <scholarmatch-supervisors></scholarmatch-supervisors>${RELATED}`);

const type = (page, { title }) => page.fill("[name=title]", title);
const logs = (page, pattern) => eventually(() => assert.match(page.logged.join("\n"), pattern));

async function fillAll(page) {
  await type(page, SOIL);
  await widget(page, "supervisors").getByRole("textbox").fill(SOIL.title);
  await shows(page, "venues", SOILS);
  await shows(page, "supervisors", "Marlowe, Ines");
  await shows(page, "related", work("soil-4").title);
}

describe("widgets on any page", () => {
  const sites = useSites();

  it("answer across origins under a strict policy, and leave nothing in the browser", async () => {
    const page = await sites.open({ body: ALL });
    await fillAll(page);
    await shows(page, "venues", "is not kept");
    await shows(page, "supervisors", "2 theses here, most recently in 2023");
    await shows(page, "related", "Achebe, Nuno; Brandt, Oya; Castell, Pia et al.");
    assert.deepEqual(page.logged, []);
    assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
  });

  it("give reasons and availability, and report that a link was followed but not which", async () => {
    const page = await sites.open({ body: ALL });
    await fillAll(page);
    await shows(page, "venues", /Words that counted: .*soil/);
    await shows(page, "supervisors", "Availability not confirmed");
    await shows(page, "related", /Also by Achebe, Nuno.* · On /);
    const [report, tab] = await Promise.all([
      page.waitForRequest(/followed/),
      page.waitForEvent("popup"),
      widget(page, "venues").getByRole("link", { name: SOILS }).click(),
    ]);
    assert.match(report.url(), /\/match\/api\/v1\/followed\/venues$/);
    assert.equal(report.postData(), null);
    await tab.getByRole("heading", { name: SOILS }).waitFor();
  });

  it("show a venue's fit as a band, and list none if there is no good fit", async () => {
    const page = await sites.open(SUBMISSION);
    const results = [{ id: "v1", name: SOILS, score: 0.3, fit: "fair", evidence: [] }];
    sites.intercept((response) => response.json({ results, confidence: "high" }));
    await type(page, SOIL);
    await shows(page, "venues", "Fair fit");
    sites.intercept((response) => response.json({ results, confidence: "low", reasonCode: "no-good-fit" }));
    await type(page, STARS);
    await shows(page, "venues", "No good fit");
    assert.equal(await widget(page, "venues").getByRole("listitem").count(), 0);
  });

  it("are placed only when asked for, and never beside the page's own", async () => {
    await assertAbsent(await sites.open({ body: main(FORM) }), "venues");
    const page = await sites.open({ body: ALL, script: 'data-widgets="venues related"' });
    await fillAll(page);
    assert.equal(await widget(page, "venues").count(), 1);
  });

  it("follow a search form, but not the masthead's", async () => {
    const masthead = '<header><form><input type="search" name="q"></form></header>';
    const script = 'data-widgets="supervisors"';
    await assertAbsent(await sites.open({ script, body: masthead + main("") }), "supervisors");
    const page = await sites.open({ script, body: masthead + main('<form><input name="topic"></form>') });
    await page.fill("[name=topic]", SOIL.title);
    await shows(page, "supervisors", "Marlowe, Ines");
  });

  it("find works like an item that has not been harvested, from its meta tags", async () => {
    const head = metas({ citation_title: STARS.title });
    await shows(
      await sites.open({ head, script: 'data-widgets="related"' }),
      "related",
      work("star-4").title,
    );
  });

  it("follow the attribute `work`, and take no room for an unknown one", async () => {
    const page = await sites.open({ body: main(RELATED) });
    const name = (id) =>
      widget(page, "related").evaluate((element, to) => element.setAttribute("work", to), id);
    await name("star-0");
    await shows(page, "related", work("star-4").title);
    await Promise.all([page.waitForResponse(/related/), name("nowhere")]);
    assert.equal((await widget(page, "related").boundingBox()).height, 0);
  });

  it("take selectors, places and limits from the script tag, and from the element first", async () => {
    const body = main('<input id="one"><input id="two"><aside></aside>');
    const script = 'data-widgets="venues" data-title-field="#one" data-venues-inside="aside" data-limit="1"';
    const page = await sites.open({ body, script });
    await page.fill("#one", SOIL.title);
    await page.locator("aside").getByText(SOILS).first().waitFor();
    assert.equal(sites.queries[0].limit, 1);
    await widget(page, "venues").evaluate((element) => (element.dataset.titleField = "#two"));
    await page.fill("#two", STARS.title);
    await shows(page, "venues", ASTRONOMY);
  });

  it("ask once for a burst of typing, and not again for the same text", async () => {
    const page = await sites.open(SUBMISSION);
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const key of "clay soil") {
      await page.locator("[name=title]").pressSequentially(key);
      await page.clock.runFor(150);
    }
    await page.clock.resume();
    await shows(page, "venues", SOILS);
    await page.keyboard.press("Space");
    await page.clock.runFor(1000);
    assert.deepEqual(
      sites.queries.map(({ title }) => title),
      ["clay soil"],
    );
  });

  it("drop a reply that comes after the text has changed", async () => {
    const page = await sites.open(SUBMISSION);
    const [release] = await Promise.all([sites.hold(), type(page, SOIL)]);
    await Promise.all([page.waitForEvent("requestfailed"), type(page, STARS)]);
    await shows(page, "venues", ASTRONOMY);
    release();
    await page.clock.runFor(1000);
    assert.equal(await widget(page, "venues").getByText(SOILS).count(), 0);
  });

  it("show harvested text as text, and link only to web addresses", async () => {
    const result = { id: "w1", name: "<b>pH < 7</b>", url: "javascript:void 0", score: 1, evidence: [] };
    sites.intercept((response) => response.json({ results: [result], confidence: "high" }));
    const page = await sites.open({ body: main(RELATED) });
    await shows(page, "related", result.name);
    assert.equal(await widget(page, "related").locator("a, b").count(), 0);
  });
});

describe("widgets when something is wrong", () => {
  const sites = useSites();

  for (const [failure, reply, message] of [
    ["an error page", (response) => response.status(502).send("<h1>Bad gateway</h1>"), "not available"],
    ["a page that is no answer", (response) => response.send("<h1>Sign in</h1>"), "not available"],
    ["JSON that is no answer", (response) => response.json({}), "not available"],
    ["the rate limit", (response) => response.status(429).json({ detail: "Wait." }), "Too many requests"],
  ]) {
    it(`say so after ${failure}, and recover with the next edit`, async () => {
      const page = await sites.open(SUBMISSION);
      sites.intercept(reply);
      await type(page, STARS);
      await shows(page, "venues", message);
      await type(page, SOIL);
      await shows(page, "venues", SOILS);
    });
  }

  it("say when a text is too long", async () => {
    const page = await sites.open(SUBMISSION);
    await type(page, { title: "soil ".repeat(500) });
    await shows(page, "venues", "too long");
  });

  it("give up on a slow service, and never hold up the form", async () => {
    const page = await sites.open(SUBMISSION);
    const [release] = await Promise.all([sites.hold(), type(page, SOIL)]);
    await page.clock.runFor(10_000);
    await shows(page, "venues", "not available");
    release();
    const [posted] = await Promise.all([page.waitForRequest(page.url()), page.keyboard.press("Enter")]);
    assert.deepEqual(posted.postDataJSON(), { title: SOIL.title, abstract: "" });
  });

  it("tell the console which origin was refused", async () => {
    const page = await sites.open({ body: main(RELATED), origin: "stranger" });
    await logs(page, new RegExp(`Scholarmatch: ${new URL(page.url()).origin} .* allowedOrigins`));
  });

  it("tell the console that the service is down, and show a reader nothing", async () => {
    const page = await sites.open({ body: main("<scholarmatch-related></scholarmatch-related>") });
    await page.context().setOffline(true);
    await widget(page, "related").evaluate((element) => element.setAttribute("work", "soil-0"));
    await logs(page, /Scholarmatch: .* is down/);
    assert.equal((await widget(page, "related").boundingBox()).height, 0);
  });

  it("ask the service that `data-service` names, and say if the page's policy forbids it", async () => {
    const page = await sites.open({ body: main(RELATED), script: 'data-service="/elsewhere"' });
    await logs(page, /Scholarmatch: .*\/elsewhere\/ is down, or .* connect-src/);
  });

  it("name an invalid selector or host once, and carry on", async () => {
    const script = 'data-widgets="venues" data-abstract-field="[[" data-after="[[" data-host="dspase"';
    const page = await sites.open({ ...SUBMISSION, script });
    await type(page, SOIL);
    await shows(page, "venues", SOILS);
    assert.match(
      page.logged.join("\n"),
      /^.*data-host must be one of .*\n.*"\[\[" is not a valid selector\.$/,
    );
  });
});

describe("the widgets' language and look", () => {
  const sites = useSites();

  it("follow the page's language as it changes, reasons included", async () => {
    const page = await sites.open({ ...SUBMISSION, root: 'lang="pt-BR"' });
    await type(page, { title: "zorblax" });
    await shows(page, "venues", "Nenhuma destas palavras");
    for (const [language, text] of [
      ["es", "Ninguna de estas"],
      ["fr", "Aucun de ces mots"],
      ["de", "Keines dieser Wörter"],
      ["ja", "None of these words"],
    ]) {
      await page.locator("html").evaluate((html, tag) => (html.lang = tag), language);
      await shows(page, "venues", text);
    }
    assert.equal(await widget(page, "venues").locator("section").getAttribute("lang"), "en");
  });

  it("follow the browser on a page with no language, and `data-lang` before either", async () => {
    await shows(await sites.open({ ...SUBMISSION, root: "", locale: "de-AT" }), "venues", "Vorgeschlagene");
    await shows(
      await sites.open({ body: ALL, script: 'data-lang="es"' }),
      "related",
      "Trabajos relacionados",
    );
  });

  for (const root of [
    'lang="en"',
    'lang="de" class="dark"',
    'lang="fr" class="small"',
    'lang="ar" dir="rtl"',
  ]) {
    it(`pass axe and fit 320 px in <html ${root}>`, async () => {
      const page = await sites.open({ root, body: ALL, viewport: { width: 320, height: 640 } });
      await fillAll(page);
      await assertAccessible(page);
      await assertNoSidewaysScroll(page);
    });
  }

  it("line up on the right in a right-to-left page", async () => {
    const page = await sites.open({ root: 'lang="ar" dir="rtl"', body: main(RELATED) });
    const link = await widget(page, "related").getByRole("link").first().boundingBox();
    const list = await widget(page, "related").locator("ol").boundingBox();
    const indent = list.x + list.width - (link.x + link.width);
    assert.ok(indent > 20 && indent < 35, `The title ends ${indent} px from the right.`);
  });

  it("take the host's font and variables", async () => {
    const page = await sites.open({ root: 'lang="en" class="themed"', body: main(RELATED) });
    const styleOf = (selector, property) =>
      widget(page, "related")
        .locator(selector)
        .first()
        .evaluate((part, name) => globalThis.getComputedStyle(part)[name], property);
    assert.equal(await styleOf("a", "fontFamily"), "Georgia, serif");
    assert.equal(await styleOf("a", "color"), "rgb(0, 0, 200)");
    assert.equal(await styleOf("section", "borderTopColor"), "rgb(200, 0, 0)");
  });

  it("announce results without taking the focus, and keep it when the list under it changes", async () => {
    const page = await sites.open(SUBMISSION);
    const focused = () =>
      page
        .locator(":focus")
        .last()
        .evaluate(({ localName }) => localName);
    await type(page, SOIL);
    await widget(page, "venues").getByRole("status").getByText(`One suggestion: ${SOILS}.`).waitFor();
    assert.equal(await focused(), "input");

    const [release] = await Promise.all([sites.hold(), type(page, STARS)]);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    assert.equal(await focused(), "a");
    release();
    await shows(page, "venues", ASTRONOMY);
    assert.equal(await focused(), "section");
  });
});
