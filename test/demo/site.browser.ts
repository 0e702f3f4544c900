import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../support/browser.js";
import { scratchFolder } from "../support/scratch.js";
import { servingCli } from "../support/servers.js";

describe("the demo in a browser", () => {
  let demo;
  before(async () => (demo = await servingCli(["demo", "--data", scratchFolder()])));
  after(() => demo.stop());

  for (const width of [1280, 320]) {
    for (const [path, task] of [
      ["/"],
      ["/submit", "venues"],
      ["/advisors", "supervisors"],
      ["/items/900", "related"],
    ]) {
      it(`shows ${path} at ${width} px, with ${task ?? "no widget"}, and axe finds nothing`, async () => {
        const page = await newPage({ viewport: { width, height: 800 } });
        await page.goto(demo.origin + path);
        if (task && task !== "related") await page.locator(".examples button").first().click();
        if (task) await page.locator(`scholarmatch-${task} ol a`).first().waitFor();
        await assertAccessible(page);
        await assertNoSidewaysScroll(page);
        assert.deepEqual([...page.logged, ...page.crashes], []);
        await page.close();
      });
    }
  }
});
