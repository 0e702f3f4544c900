import assert from "node:assert/strict";
import express from "express";
import { LANGUAGES } from "../../../src/translations/translate.js";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { college, SOIL, trainedCollege } from "../../support/college.js";
import { served } from "../../support/servers.js";

const NARROW = { width: 320, height: 640 };

async function addressOf(site) {
  const plugin = await site.open({
    "site.name": "A made-up college",
    "site.notice": "Nothing here is real.",
  });
  return `${await served(express().use("/help", plugin.router))}/help`;
}

async function submit(page, title) {
  await page.fill("#title", title);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
}

describe("the pages in a browser", () => {
  let trained, untrained;
  before(async () => {
    trained = await addressOf(await trainedCollege());
    untrained = await addressOf(await college());
  });

  it("work by keyboard with JavaScript off, in the language that was picked", async () => {
    const page = await newPage({ javaScriptEnabled: false, locale: "de-CH" });
    await page.goto(`${trained}/`);
    await page.getByRole("heading", { name: "Wohin mit diesem Manuskript?" }).waitFor();
    await page.getByRole("link", { name: "Português" }).press("Enter");
    await page.getByRole("link", { name: "Encontrar um orientador" }).press("Enter");
    await submit(page, SOIL.title);
    assert.match(await page.locator("#results:focus").innerText(), /Marlowe, Ines\s+2 teses aqui/);
    await page.close();
  });

  for (const colorScheme of ["light", "dark"]) {
    it(`pass axe in every state, in the ${colorScheme} scheme`, async () => {
      const page = await newPage({ colorScheme, viewport: colorScheme === "dark" ? NARROW : undefined });
      for (const [address, titles] of [
        [`${trained}/`, []],
        [`${trained}/venues`, [SOIL.title, "zorblax"]],
        [`${trained}/supervisors?lang=fr`, ["soil"]],
        [`${untrained}/`, []],
        [`${untrained}/venues?lang=es`, ["soil"]],
      ]) {
        await page.goto(address);
        await assertAccessible(page);
        for (const title of titles) {
          await submit(page, title);
          await assertAccessible(page);
        }
      }
      await page.close();
    });
  }

  it("fit 320 px in every language, and from right to left", async () => {
    const page = await newPage({ viewport: NARROW });
    for (const language of LANGUAGES) {
      await page.goto(`${trained}/?lang=${language}`);
      await assertNoSidewaysScroll(page);
      await page.goto(`${trained}/venues?lang=${language}`);
      await submit(page, SOIL.title);
      await assertNoSidewaysScroll(page);
    }
    await page.locator("html").evaluate((html) => (html.dir = "rtl"));
    await assertNoSidewaysScroll(page);
    await page.close();
  });
});
