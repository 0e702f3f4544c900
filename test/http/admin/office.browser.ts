import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { names, SOIL } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { eventually } from "../../support/eventually.js";
import { faculty } from "../../support/faculty.js";

const ROSTER =
  "Name,Status,Capacity\nInes Marlowe,available,2\nNkem Abara,available,1\nSam Rivers,full,\nYara Quill,available,1";

describe("the graduate office, in a browser", function () {
  this.timeout(120_000);

  it("uploads and edits a roster, runs a cohort, and answers an opt-out, an export and an erasure", async () => {
    const office = await openConsole(await faculty(), { role: "office" });
    const page = await office.visit(await newPage(), "/roster");
    const offered = async (query) => names(await office.plugin.recommend("supervisors", query)).sort();
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const open = (name) => page.getByRole("link", { name, exact: true }).click();
    const choose = (content) =>
      page
        .locator("[type=file]")
        .setInputFiles({ name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(content) });
    const downloaded = async (action) => {
      const [download] = await Promise.all([page.waitForEvent("download"), action()]);
      return text(await download.createReadStream());
    };
    const inspect = async () => {
      await assertAccessible(page);
      await page.setViewportSize({ width: 320, height: 640 });
      await assertNoSidewaysScroll(page);
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.reload();
    };

    await choose(ROSTER);
    await press("Import the roster");
    await page.getByText("3 people added to the roster").waitFor({ timeout: 60_000 });
    assert.match(
      await page.locator("main").textContent(),
      /"Sam Rivers" is ambiguous.*"Yara Quill" is unmatched/s,
    );
    await eventually(async () => assert.deepEqual(await offered(SOIL), ["Abara, Nkem", "Marlowe, Ines"]));

    await open("Roster");
    await inspect();
    await open("Yara Quill");
    await page.getByLabel("Interests").fill("volcanic glass and obsidian tools");
    await press("Save the entry");
    await page.getByText("Saved the roster entry of Yara Quill").waitFor();
    await inspect();
    await eventually(
      async () => assert.ok((await offered({ title: "obsidian" })).includes("Yara Quill")),
      1200,
    );

    await open("Cohort");
    await inspect();
    await choose("student,title\nWen Ito,Obsidian tools\nXan Roe,Drainage and erosion of clay");
    await page.getByLabel("CSV (the first sheet only)").check();
    const allocation = await downloaded(() => press("Allocate and download"));
    assert.match(allocation, /Wen Ito,Obsidian tools,Yara Quill.*Xan Roe,[^,]+,"Marlowe, Ines"/s);

    await open("People");
    await page.getByLabel("Name or ORCID").fill("marlowe");
    await press("Search");
    await page.getByRole("link", { name: "Marlowe, Ines" }).waitFor();
    await inspect();
    await open("Marlowe, Ines");
    await press("Opt this person out");
    await page.getByText("Opted out since").waitFor();
    assert.ok(!(await offered(SOIL)).includes("Marlowe, Ines"));

    const { id, works } = JSON.parse(await downloaded(() => open("Download the export")));
    assert.equal(works.length, 3);
    await page.getByLabel(`Type ${id} to confirm`).fill(id);
    await press("Erase this person");
    await page.getByText(`Erased ${id}`).waitFor({ timeout: 60_000 });
    await office.get(`/people/${id}`).expect(400, /No person or venue has the id/);
    assert.deepEqual(page.crashes, []);
  });
});
