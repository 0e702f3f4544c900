// Made-up pages with the names that each host gives its fields and parts.
import assert from "node:assert/strict";
import { assertAccessible } from "../../support/browser.js";
import { SOIL, STARS, work } from "../../support/college.js";
import { assertAbsent, handleOf, metas, shows, SOILS, useSites } from "../sites.js";

const main = (content) => `<main><h1>Repository</h1>${content}</main>`;
const input = (name, more = 'type="text"') => `<label>${name}<input name="${name}" ${more}></label>`;
const isAt = async (page, selector) => assert.equal(await page.locator(selector).count(), 1);

describe("widgets in pages like DSpace 6's", () => {
  const sites = useSites();
  const head = metas({ Generator: "DSpace 6.4" });
  const item = head + metas({ citation_title: "Burrows", citation_abstract_html_url: handleOf("soil-0") });

  for (const [name, content, place] of [
    ["XMLUI", '<div id="aspect_artifactbrowser_ItemViewer_div_item-view"></div><p>End</p>', "div + "],
    ["JSPUI", '<div><table class="itemDisplayTable"></table></div><p>End</p>', "table + "],
  ]) {
    it(`list related works under an item in ${name}`, async () => {
      const page = await sites.open({ path: "/handle/20.500.1/soil-0", head: item, body: main(content) });
      await shows(page, "related", work("soil-4").title);
      await isAt(page, `${place}scholarmatch-related`);
      await assertAccessible(page);
    });
  }

  for (const name of ["dc_title", "dc_description_abstract", "dc_subject_1"]) {
    it(`suggest venues on a step that has only ${name}`, async () => {
      const page = await sites.open({ path: "/submit", head, body: main(`<form>${input(name)}</form>`) });
      await page.getByLabel(name).fill(SOIL.title);
      await shows(page, "venues", SOILS);
    });
  }

  it("pair each author's family and given names, past an empty row", async () => {
    const row = (at) =>
      input(`dc_contributor_author_last_${at}`) + input(`dc_contributor_author_first_${at}`);
    const page = await sites.open({
      head,
      body: main(`<form>${row(1)}${row(2)}${input("dc_title")}</form>`),
    });
    await page.getByLabel("last_2").fill("Brandt");
    await page.getByLabel("first_2").fill("Oya");
    await page.getByLabel("dc_title").fill(SOIL.title);
    await shows(page, "venues", "Co-authors who publish there");
    assert.deepEqual(sites.queries.at(-1).authors, ["Brandt, Oya"]);
  });

  it("suggest no venue for a thesis", async () => {
    const type = '<select name="dc_type" aria-label="Type"><option>Article<option>Thesis</select>';
    const page = await sites.open({ head, body: main(`<form>${input("dc_title")}${type}</form>`) });
    await shows(page, "venues", "Suggested venues");
    await page.getByLabel("Type").selectOption("Thesis");
    await assertAbsent(page, "venues");
  });

  it("give a named collection the supervisor lookup, and no related works", async () => {
    const collection = { head, body: main(input("query")), script: 'data-collections="20.500.1/5"' };
    const page = await sites.open({ ...collection, path: "/xmlui/handle/20.500.1/5" });
    await page.getByLabel("Your topic or proposal").fill(SOIL.title);
    await shows(page, "supervisors", "Marlowe, Ines");
    await assertAbsent(page, "related");
    await assertAbsent(await sites.open({ ...collection, path: "/xmlui/handle/20.500.1/55" }), "supervisors");
  });
});

describe("widgets in pages like EPrints'", () => {
  const sites = useSites();
  const head = metas({ Generator: "EPrints 3.4.6" });
  const form = (...components) =>
    main(
      `<form>${components.map((fields) => `<div class="ep_sr_component">${fields}</div>`).join("")}</form>`,
    );

  it("list related works under the summary", async () => {
    const tags = metas({
      "eprints.eprintid": "12",
      "eprints.title": "Burrows",
      "DC.relation": handleOf("soil-0"),
    });
    const page = await sites.open({
      head: tags + metas({ "DC.relation": "https://publisher.example/12" }),
      body: main('<div class="ep_summary_content"></div><p>End</p>'),
    });
    await shows(page, "related", work("soil-4").title);
    await isAt(page, ".ep_summary_content + scholarmatch-related");
    await assertAccessible(page);
  });

  it("suggest venues from the item's own title, until it is marked as published", async () => {
    const status = ["pub", "unpub"].map((value) => input("c9_ispublished", `type="radio" value="${value}"`));
    const book = input("c9_book_title", `value="${STARS.title}"`);
    const page = await sites.open({
      head,
      body: form(input("c3_title"), input("c4_abstract"), book + status.join("")),
    });
    await page.getByLabel("c3_title").fill(SOIL.title);
    await shows(page, "venues", SOILS);
    assert.equal(sites.queries.at(-1).title, SOIL.title);
    await isAt(page, ".ep_sr_component:has([name=c4_abstract]) + scholarmatch-venues");
    await assertAccessible(page);
    await page.check("[value=pub]");
    await assertAbsent(page, "venues");
  });

  it("stay off a thesis's form and the advanced search", async () => {
    await assertAbsent(
      await sites.open({ head, body: form(input("c3_title"), input("c5_thesis_type")) }),
      "venues",
    );
    await assertAbsent(await sites.open({ head, body: form(input("title"), input("abstract")) }), "venues");
  });

  it("take the host's name from the script tag where a theme has dropped the generator", async () => {
    const page = await sites.open({ script: 'data-host="eprints"', body: form(input("c3_title")) });
    await shows(page, "venues", "Suggested venues");
  });
});
