import assert from "node:assert/strict";
import express from "express";
import { oaiProvider } from "../../../src/demo/oai-provider.js";
import { SCREENS } from "../../../src/http/admin/screens/index.js";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { college, LINKED_WORKS, SOIL, WORKS, work } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { eventually } from "../../support/eventually.js";
import { scratchFolder } from "../../support/scratch.js";
import { ask, served, servingCli } from "../../support/servers.js";

const press = (page, name) => page.getByRole("button", { name }).first().click();
const follow = (page, name) => page.getByRole("link", { name }).first().click();

describe("the console in a browser", () => {
  it("leads from the first run to a working widget", async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const repository = await served(
      express()
        // The last page waits, so that progress can be seen. The preview has had it once already.
        .use("/oai", pausingAtSecond(/\/15\//, released))
        .use("/oai", oaiProvider({ name: "Made-up College", works: () => LINKED_WORKS, pageSize: 5 }))
        .get("/deposit", (_request, response) => {
          response.send(`<!doctype html>${snippet}<scholarmatch-venues></scholarmatch-venues>`);
        }),
    );
    const { printed } = await servingCli(["serve", "--data", scratchFolder()]);
    const link = await eventually(() => /http:\S+setup\?token=\S+/.exec(printed())[0]);

    const page = await newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    await page.goto(link);
    await assertAccessible(page);
    await page.getByLabel("User name").fill("Rita");
    await page.getByLabel("Password").fill("four unrelated little words");
    await page.getByLabel("The same again").fill("four unrelated little words");
    await press(page, "Create the account");

    await page.getByLabel("The address of your repository").fill(repository);
    await press(page, "Preview five records");
    await page.getByRole("heading", { name: "Made-up College" }).waitFor();
    assert.equal(await page.getByRole("article").count(), 5);
    assert.match(await page.getByRole("article").first().innerText(), /Journal of Imaginary Soils/);
    await assertAccessible(page);

    await press(page, "Harvest and train");
    await page.getByText("Harvesting Made-up College").waitFor();
    await page.getByText("15 of 18").waitFor();
    await assertAccessible(page);
    release();
    await follow(page, "Read the readiness report");
    await page.getByRole("listitem").filter({ hasText: "Supervisors" }).getByText("Ready").waitFor();
    await assertAccessible(page);

    await follow(page, "Put it into your site");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      follow(page, "Download the OJS plugin"),
    ]);
    assert.equal(download.suggestedFilename(), "scholarmatch-ojs.tar.gz");
    await press(page, "Copy the snippet");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const snippet = await page.evaluate("navigator.clipboard.readText()");
    assert.deepEqual([...page.logged, ...page.crashes], []);

    await page.goto(`${repository}/deposit`);
    await page.getByRole("textbox").fill(SOIL.title);
    await page.getByText("Journal of Imaginary Soils", { exact: true }).waitFor();
    assert.equal((await page.goto(link)).status(), 400);
    await page.close();
  });

  describe("of a trained site", () => {
    let admin, page;
    before(async () => {
      const site = await college([
        ...WORKS.slice(0, 5),
        work("soil-5", { advisors: ["Varga, Ines"] }),
        ...WORKS.slice(6),
      ]);
      await site.train();
      admin = await openConsole(site);
      page = await newPage();
    });
    after(() => page.close());

    it("merges two people, and undoes it", async () => {
      const offered = async () => {
        const { results } = await ask(`${admin.origin}/deep/path`, "supervisors", {
          title: "Nitrogen and erosion of clay",
        });
        return results
          .map(({ aliases }) => aliases.join(" = "))
          .filter((name) => name.includes("Ines"))
          .sort();
      };
      assert.deepEqual(await offered(), ["Marlowe, Ines", "Varga, Ines"]);

      await admin.visit(page, "/names/search");
      for (const name of ["Marlowe", "Varga"]) {
        await page.getByRole("searchbox").fill(name);
        await page.keyboard.press("Enter");
        await page.getByRole("checkbox", { name }).check();
      }
      assert.doesNotMatch(page.url(), /csrf/);
      await assertAccessible(page);
      await press(page, "Merge the ticked names");
      await page
        .getByRole("status")
        .getByText(/^Merged Marlowe, Ines .* and Varga, Ines/)
        .waitFor();
      await assertAccessible(page);
      assert.deepEqual(await offered(), ["Marlowe, Ines = Varga, Ines"]);

      await follow(page, "History and undo");
      await press(page, "Undo");
      await page
        .getByRole("status")
        .getByText(/^Undid: Merged/)
        .waitFor();
      assert.deepEqual(await offered(), ["Marlowe, Ines", "Varga, Ines"]);
    });

    it("has screens that are accessible, fit a narrow window and keep to their security policy", async () => {
      await page.setViewportSize({ width: 320, height: 700 });
      for (const { path } of SCREENS) {
        await admin.visit(page, path);
        await assertAccessible(page);
        await assertNoSidewaysScroll(page);
      }
      assert.deepEqual([...page.logged, ...page.crashes], []);
    });
  });
});

function pausingAtSecond(token, released) {
  let asked = 0;
  return async (request, _response, next) => {
    if (token.test(request.query.resumptionToken ?? "") && ++asked === 2) await released;
    next();
  };
}
