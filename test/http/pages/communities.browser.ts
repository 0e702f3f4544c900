import assert from "node:assert/strict";
import express from "express";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { trainedCollege } from "../../support/college.js";
import { GUILD_WORKS } from "../../support/guilds.js";
import { served } from "../../support/servers.js";

describe("the communities in a browser", () => {
  let address;
  before(async () => {
    const plugin = await (await trainedCollege(GUILD_WORKS)).open();
    address = `${await served(express().use("/help", plugin.router))}/help/communities`;
  });

  for (const [colorScheme, width, language] of [
    ["light", 1280, "en"],
    ["dark", 320, "de"],
  ]) {
    it(`lead by keyboard to drawn plots, and pass axe at ${width} px in the ${colorScheme} scheme`, async () => {
      const page = await newPage({ colorScheme, viewport: { width, height: 700 } });
      await page.goto(`${address}?lang=${language}`);
      await assertAccessible(page);
      await assertNoSidewaysScroll(page);

      await Promise.all([page.waitForEvent("load"), page.locator(".communities a").first().press("Enter")]);
      await page.locator("canvas[width]").first().waitFor();
      await page.locator("summary").first().press("Enter");
      await page.getByRole("rowheader", { name: "2019" }).waitFor();
      assert.equal(await page.locator("html").getAttribute("lang"), language);
      await assertAccessible(page);
      await assertNoSidewaysScroll(page);
      assert.deepEqual([page.logged, page.crashes], [[], []]);
      await page.close();
    });
  }
});
