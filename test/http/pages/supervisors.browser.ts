import assert from "node:assert/strict";
import express from "express";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { faculty, largeFamily, THESES } from "../../support/faculty.js";
import { served } from "../../support/servers.js";

describe("a student, in a browser", () => {
  let base, profile;

  before(async () => {
    const site = await faculty([...THESES, ...largeFamily()]);
    const plugin = await site.open({ "office.contact": "grad@college.example" });
    base = `${await served(express().use("/deep/path", plugin.router))}/deep/path`;
    profile = `${base}/supervisors/${await site.id("Marlowe, Ines")}`;
  });

  it("goes from a proposal to a profile, and through its tree by keyboard", async () => {
    const finder = await newPage();
    await finder.goto(`${base}/supervisors`);
    await finder
      .getByLabel("Proposal or summary")
      .fill("Earthworm burrows, drainage and the erosion of clay soil");
    await finder.getByText("Narrow the search").click();
    await finder.getByLabel("Degree sought").selectOption("doctoral");
    await finder.getByRole("button", { name: "Suggest supervisors" }).click();
    const result = finder.locator(".supervisor", { hasText: "Marlowe, Ines" });
    assert.match(
      await result.innerText(),
      /Soil Science.*2002–2022.*not confirmed.*Earthworm burrows.*Ask the graduate office/s,
    );
    assert.equal(await finder.locator(".supervisor", { hasText: "Abara" }).count(), 0);
    await assertAccessible(finder);

    // In a tab of its own, since going back would lose the proposal.
    const [page] = await Promise.all([
      finder.waitForEvent("popup"),
      result.getByRole("link", { name: "Marlowe, Ines", exact: true }).click(),
    ]);
    const advisor = page.getByRole("treeitem", { name: "Doctorate, 1999 Vantongeren, Hugo" });
    const students = page.getByRole("tree", { name: "Students" }).getByRole("treeitem");
    const top = async (locator) => (await locator.boundingBox()).y;
    assert.ok((await top(advisor)) < (await top(page.locator(".self"))));
    assert.ok((await top(page.locator(".self"))) < (await top(students.first())));
    assert.equal(await students.count(), 22);
    await assertAccessible(page);

    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return (await page.locator(":focus .who").innerText()).trim();
    };
    await advisor.focus();
    assert.equal(await after("Tab", "End"), "Brandt, Olaf");
    assert.equal(await after("a", "ArrowRight", "ArrowDown"), "Castell, Pia");
    assert.equal(await after("ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowUp"), "Abara, Nkem");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { level: 1, name: "Abara, Nkem" }).waitFor();
    assert.deepEqual(await page.locator(".advisors.tree .who").allInnerTexts(), [
      "Vantongeren, Hugo",
      "Marlowe, Ines",
    ]);
    assert.deepEqual(
      [finder.crashes, finder.logged, await page.pageErrors(), await page.consoleMessages()],
      [[], [], [], []],
    );
  });

  it("reads 200 descendants on a phone, finds one, and turns to the plain list", async () => {
    const page = await newPage({ viewport: { width: 320, height: 640 } });
    await page.goto(profile);
    await page.getByRole("button", { name: "Expand all" }).click();
    const boxes = await page
      .locator(".students [role=treeitem]")
      .evaluateAll((items) => items.map((item) => item.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 203);
    assert.ok(
      boxes.every(
        (box, at) => box.height >= 24 && box.right <= 320 && box.top >= (boxes[at - 1]?.bottom ?? -Infinity),
      ),
    );
    await assertNoSidewaysScroll(page);

    await page.getByRole("searchbox").fill("castell");
    assert.deepEqual(await page.locator(".tree .who:visible").allInnerTexts(), [
      "Abara, Nkem",
      "Castell, Pia",
    ]);
    await page.getByRole("button", { name: "List" }).click();
    assert.equal(await page.getByRole("tree").count(), 0);
    assert.equal(await page.locator("#genealogy-list .who:visible").count(), 204);
    await assertNoSidewaysScroll(page);
  });

  it("looks a person up by name, with a script or without", async () => {
    const page = await newPage();
    await page.goto(`${base}/supervisors`);
    await page.getByRole("combobox", { name: "Name" }).pressSequentially("marlo");
    await page.getByRole("option", { name: /Marlowe, Ines/ }).click();
    await page.waitForURL(profile);

    const plain = await newPage({ javaScriptEnabled: false });
    await plain.goto(`${base}/supervisors?lang=pt`);
    await plain.locator("#person").fill("Okonkwo");
    await plain.keyboard.press("Enter");
    assert.match(
      await plain.locator("#genealogy").innerText(),
      /Orientandos.*Dunmore, Quinn Doutorado, 2021/s,
    );
  });
});
