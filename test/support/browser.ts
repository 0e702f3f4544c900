import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { atEnd } from "./scratch.js";

let launched;

function executablePath() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(path, "The browser suites need chromium on the PATH, or its path in CHROMIUM.");
  return path;
}

async function launch() {
  const browser = await chromium.launch({ executablePath: executablePath() });
  atEnd(() => browser.close());
  return browser;
}

/**
 * A blank page in a profile of its own, with Playwright's context options. `page.logged` collects what the
 * console is told, and `page.crashes` the errors that nothing caught.
 */
export async function newPage(options = {}) {
  const browser = await (launched ??= launch());
  const page = Object.assign(await browser.newPage(options), { logged: [], crashes: [] });
  page.setDefaultTimeout(15_000);
  page.on("console", (message) => page.logged.push(message.text()));
  page.on("pageerror", (error) => page.crashes.push(error.message));
  return page;
}

/** Fails on whatever axe finds against WCAG 2.2 AA or its own best practices, in the page or a part of it. */
export async function assertAccessible(page, selector = "html") {
  // Evaluated rather than added as a script, which a strict content security policy would refuse.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (within) => globalThis.axe.run(within, { rules: { "target-size": { enabled: true } } }),
    selector,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  assert.deepEqual(found, []);
}

export async function assertNoSidewaysScroll(page) {
  const excess = await page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
  assert.equal(excess, 0, `The page is ${excess} px wider than the window.`);
}
