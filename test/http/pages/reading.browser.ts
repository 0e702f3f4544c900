import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { openConsole } from "../../support/console.js";
import { readersCollege, reads, token } from "../../support/readers.js";

describe("readers' pages in a browser", () => {
  let admin, address;

  before(async () => {
    const site = await readersCollege();
    await site.record(reads("ada", "star-1"));
    await site.train();
    admin = await openConsole(site);
    address = admin.url.replace(/admin$/, "reading");
  });

  it("lead from a search to papers and authors, by keyboard and without JavaScript", async () => {
    const page = await newPage({ javaScriptEnabled: false });
    await page.goto(address);
    await page.getByRole("searchbox").fill("medieval ballad");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Add", exact: true }).first().press("Enter");
    await page.getByRole("heading", { name: "Authors to follow" }).waitFor();
    await page.getByRole("slider").press("End");
    const asked = page.waitForRequest((request) => request.method() === "POST");
    await page.getByRole("button", { name: "Add to my list" }).first().click();
    assert.match((await asked).postData(), /breadth=1&/);
    await page.locator("#list li").nth(1).waitFor();
    assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
  });

  it("are accessible, and fit a narrow screen", async () => {
    const page = await newPage({ viewport: { width: 320, height: 640 } });
    const fields = { reader: token("ada"), work: "soil-0", search: "clay" };
    const inputs = Object.entries(fields).map(([name, value]) => `<input name="${name}" value="${value}">`);
    await page.setContent(
      `<form method="post" action="${address}?lang=de">${inputs.join("")}<button>Go</button>`,
    );
    await page.getByRole("button").click();
    await page.locator("summary").click();
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);
    await admin.visit(page, "/readers");
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);
    assert.deepEqual(page.crashes, []);
  });
});
