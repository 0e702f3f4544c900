import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { college } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { ASTRONOMY, CATALOGUE, importVenues, SOILS, VERSE } from "../../venues/catalogue.js";
import { venuesSite } from "./venues-site.js";

const NARROW = { viewport: { width: 320, height: 640 } };

async function assertFinished(page) {
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
}

describe("the pages about venues in a browser", () => {
  let url;
  before(async () => ({ url } = await venuesSite()));
  const follow = (page, role, name) =>
    Promise.all([page.waitForEvent("load"), page.getByRole(role, { name }).last().click()]);

  it("compare, download and leave out, and never put the draft in an address", async () => {
    const page = await newPage(NARROW);
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url(), request.headers().referer));
    await page.goto(`${url}/venues`);
    await page.fill(
      "#title",
      "Clay soil, barley and erosion under dwarf stars and planets seen by telescope",
    );
    await page.getByText("Conditions").click();
    await assertFinished(page);
    await follow(page, "button", "Suggest venues");
    for (const name of [SOILS, ASTRONOMY]) await page.getByLabel(`Compare ${name}`).check();
    await follow(page, "button", "Compare the ticked venues");
    assert.match(
      await page.locator("#comparison:focus").innerText(),
      /h5-index\s+(30\s+Unknown|Unknown\s+30)/,
    );
    await assertFinished(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download as CSV" }).click(),
    ]);
    assert.equal(download.suggestedFilename(), "venues.csv");
    await follow(page, "button", `Leave out ${SOILS}`);
    assert.equal(await page.getByRole("link", { name: SOILS }).count(), 0);
    const [tab] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByRole("link", { name: ASTRONOMY }).click(),
    ]);
    await tab.waitForLoadState();
    await assertFinished(tab);
    await follow(tab, "link", "All venues");
    await assertFinished(tab);
    assert.doesNotMatch(addresses.join(), /barley/);
    await page.close();
  });

  it("let an author choose among namesakes by keyboard", async () => {
    const page = await newPage({ ...NARROW, colorScheme: "dark" });
    await page.goto(`${url}/venues/author?lang=pt`);
    const field = page.getByRole("combobox", { name: "Nome ou ORCID" });
    await field.fill("twi");
    await page.getByText("2 nomes encontrados.").waitFor();
    await field.press("Escape");
    assert.equal(await field.getAttribute("aria-expanded"), "false");
    await field.press("ArrowDown");
    await page.getByRole("listbox").waitFor();
    for (const key of ["ArrowDown", "ArrowDown"]) await field.press(key);
    await assertAccessible(page, ".combobox");
    await Promise.all([page.waitForEvent("load"), field.press("Enter")]);
    assert.match(await page.locator(".column section").innerText(), new RegExp(`Já publicou em\\s+${VERSE}`));
    await assertFinished(page);
    assert.deepEqual([page.logged, page.crashes], [[], []]);
    await page.close();
  });

  it("pass axe in the console", async () => {
    const site = await college();
    await importVenues(
      site,
      CATALOGUE.map((venue) => ({ ...venue, scope: undefined })),
    );
    const page = await (await openConsole(site)).visit(await newPage(NARROW), "/venues");
    await assertFinished(page);
    await follow(page, "link", SOILS);
    await page.getByLabel("Fee", { exact: true }).fill("900");
    await follow(page, "button", "Save");
    await assertFinished(page);
    await page.close();
  });
});
