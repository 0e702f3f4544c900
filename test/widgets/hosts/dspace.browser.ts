import assert from "node:assert/strict";
import { assertAccessible } from "../../support/browser.js";
import { SOIL, work } from "../../support/college.js";
import { assertAbsent, handleOf, shows, SOILS, useSites, widget } from "../sites.js";

const FORM = "/workspaceitems/7/edit";

describe("widgets in a page that behaves like DSpace 7 and later", () => {
  const sites = useSites();
  const open = (path, script = "") =>
    sites.open({
      path: `/ui${path}`,
      script,
      body: '<ds-app></ds-app><script src="/static/dspace.js"></script>',
    });
  const go = (page, path, options?) =>
    page.evaluate(([to, how]) => globalThis.dspace.go(to, how), [path, options]);
  const fill = (page, name, value) => page.locator(`[name="${name}"]`).fill(value);

  it("list related works by handle, on item pages only, as the route changes", async () => {
    const page = await open("/items/soil-0");
    await shows(page, "related", work("soil-4").title);
    assert.equal(sites.queries[0].work, handleOf("soil-0"));
    await assertAccessible(page);
    await go(page, "/entities/publication/star-0");
    await shows(page, "related", work("star-4").title);
    for (const path of ["/search", "/collections/uuid-5", "/entities/person/soil-0", "/items/soil-0/edit"]) {
      await go(page, path);
      await assertAbsent(page, "related");
    }
  });

  it("wait for meta tags that lag behind the route", async () => {
    const page = await open("/items/soil-0");
    await shows(page, "related", work("soil-4").title);
    await go(page, "/items/star-0", { tagsLag: true });
    await assertAbsent(page, "related");
    await page.evaluate(() => globalThis.dspace.writeTags());
    await shows(page, "related", work("star-4").title);
    await go(page, "/items/star-0/full");
    await shows(page, "related", work("star-4").title);
  });

  it("come back, once, after hydration and a second loading of the script", async () => {
    const page = await open("/items/soil-0");
    await shows(page, "related", work("soil-4").title);
    await page.evaluate(() => globalThis.dspace.applyTheme());
    await page.evaluate(() => globalThis.dspace.draw());
    await shows(page, "related", work("soil-4").title);
    assert.equal(await widget(page, "related").count(), 1);
  });

  it("suggest venues beside the abstract, from the title and the subjects' chips", async () => {
    const page = await open("/search");
    await go(page, FORM);
    await fill(page, "dc.title", "Clay");
    await page
      .locator("ds-dynamic-tag")
      .evaluate((tags) => (tags.innerHTML = '<p class="chip-label">barley</p>'));
    await shows(page, "venues", SOILS);
    assert.deepEqual(sites.queries.at(-1), { title: "Clay", abstract: "", keywords: ["barley"], limit: 5 });
    assert.equal(await page.locator("#section_traditionalpagetwo scholarmatch-venues").count(), 1);
    await assertAccessible(page);
  });

  it("forget one submission's suggestions in the next", async () => {
    const page = await open(FORM);
    await fill(page, "dc.title", SOIL.title);
    await shows(page, "venues", SOILS);
    await go(page, "/workspaceitems/8/edit");
    await shows(page, "venues", "Type a title");
    assert.equal(await widget(page, "venues").getByText(SOILS).count(), 0);
  });

  it("suggest no venue for a published item, a thesis or a reviewer", async () => {
    const page = await open(FORM);
    for (const name of ["dc.identifier.citation", "dc.contributor.advisor"]) {
      await shows(page, "venues", "Suggested venues");
      await fill(page, name, "Something");
      await assertAbsent(page, "venues");
      await fill(page, name, "");
    }
    await shows(page, "venues", "Suggested venues");
    await page.click("#pick");
    await assertAbsent(page, "venues");
    await go(page, "/workflowitems/7/edit");
    await assertAbsent(page, "venues");
  });

  it("know a thesis by its type in several languages", async () => {
    const page = await open(FORM);
    const theses = ["masterThesis", "Tese", "Tesis doctoral", "Thèse", "Dissertação", "Masterarbeit"];
    for (const type of [...theses, "Evidence synthesis", "Hypothesis", "Article"]) {
      await page.locator('[name="dc.type"]').evaluate((field, value) => (field.value = value), type);
      await page.click("h1");
      await page.clock.runFor(1000);
      assert.equal(await widget(page, "venues").count(), theses.includes(type) ? 0 : 1, type);
    }
  });

  it("suggest venues for theses too where the administrator asks", async () => {
    const page = await open(FORM, 'data-also-for="theses"');
    await page.click("#pick");
    await fill(page, "dc.title", SOIL.title);
    await shows(page, "venues", SOILS);
  });

  it("offer the supervisor lookup on the collections named by handle or UUID", async () => {
    const page = await open("/collections/uuid-5", 'data-collections="20.500.1/5, uuid-9"');
    await page.getByLabel("Your topic or proposal").fill(SOIL.title);
    await shows(page, "supervisors", "Marlowe, Ines");
    await assertAccessible(page);
    await go(page, "/collections/uuid-55");
    await assertAbsent(page, "supervisors");
    await go(page, "/collections/uuid-9");
    await shows(page, "supervisors", "Suggested supervisors");
  });
});
