// Installs the plugin in the OJS at OJS_URL and leaves unfinished submissions there: use a test installation.
// It needs two journals on different subjects, and a site administrator who manages both.
import assert from "node:assert/strict";
import { join } from "node:path";
import { assertAccessible, newPage } from "../support/browser.js";
import { cli, fromLines } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { servingCli } from "../support/servers.js";
import { OjsDriver } from "./ojs-driver.js";

const { OJS_URL, OJS_USER, OJS_PASSWORD } = process.env;

async function run(...args) {
  const { status, stdout, stderr } = await cli(args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const journalOf = (article) => article.sets[0].split(":")[0];

describe("a real OJS", () => {
  let ojs, page, service, widget;
  /** An article of the journal that is submitted to, and one of a sister journal. */
  let ours, theirs;

  before(async () => {
    assert.ok(OJS_URL && OJS_USER && OJS_PASSWORD, "Set OJS_URL, OJS_USER and OJS_PASSWORD.");
    const data = scratchFolder();
    await run("harvest", OJS_URL, "--data", data);
    await run("train", "--data", data);
    const articles = fromLines(await run("export", "works", "--data", data)).filter(
      ({ abstract }) => abstract,
    );
    [ours] = articles;
    theirs = articles.find((article) => journalOf(article) !== journalOf(ours));
    assert.ok(theirs, "The site needs two journals with published articles.");
    ({ origin: service } = await servingCli(["serve", "--data", data]));

    const archive = join(scratchFolder(), "scholarmatch-ojs.tar.gz");
    await run("ojs-plugin", "--output", archive);
    page = await newPage();
    widget = page.locator("scholarmatch-venues");
    ojs = new OjsDriver(page, OJS_URL);
    await ojs.signIn(OJS_USER, OJS_PASSWORD);
    console.log(`    ${ojs.version}`);
    await ojs.install(archive);
    await ojs.configure(undefined, { service, finder: true, wizard: true, related: true });
    for (const article of [ours, theirs])
      await ojs.configure(journalOf(article), { refers: true, receives: true });
  });

  it("refuses a service address that is not one", async () => {
    await ojs.configure(undefined, { service: "match.example.org" });
    await page.getByText("Give an address such as").waitFor();
  });

  it("loads no script where no widget shows", async () => {
    for (const path of ["index", "about/submissions", "submissions", "submission/wizard"]) {
      await ojs.open(`${journalOf(ours)}/${path}`);
      assert.equal(await page.locator("script[src*=scholarmatch]").count(), 0, path);
    }
  });

  it("leads from the start of a submission to the journal that fits", async () => {
    for (const path of ["about/submissions", "submission/wizard"]) {
      await ojs.open(`${journalOf(ours)}/${path}`);
      await page.getByRole("link", { name: "Compare them first" }).click();
    }
    await widget.getByRole("textbox").fill(theirs.abstract);
    const best = widget.locator("ol > li strong a").first();
    assert.equal(await best.textContent(), theirs.venue);
    await assertAccessible(page, ".page_scholarmatch");
    await best.click();
    await page.waitForURL(new RegExp(`/${journalOf(theirs)}/.*about/submissions`));
  });

  it("follows the draft in the wizard, with its own copy of the script", async () => {
    await ojs.startSubmission(journalOf(ours));
    await ojs.write(ours);
    await widget.getByText("this journal is the closest match").waitFor();
    await ojs.write(theirs);
    await widget.getByRole("link", { name: theirs.venue, exact: true }).waitFor();
    await widget.getByText("Never submit to two journals at once").waitFor();
    await assertAccessible(page, "scholarmatch-venues");
    const script = page.locator("script[async][data-host=ojs]");
    assert.equal(new URL(await script.getAttribute("src")).origin, new URL(OJS_URL).origin);
  });

  it("shows related articles on an article's page", async () => {
    await page.goto(ours.url);
    const links = page.locator("scholarmatch-related ol a");
    await links.first().waitFor();
    assert.ok(!(await links.allTextContents()).includes(ours.title));
    await assertAccessible(page, "scholarmatch-related");
  });

  it("does not suggest a journal that receives no authors", async () => {
    await ojs.configure(journalOf(theirs), { receives: false });
    await ojs.open("index/scholarmatch");
    assert.equal(await page.getByRole("link", { name: theirs.venue }).count(), 0);
    await ojs.configure(journalOf(theirs), { receives: true });
    await ojs.open("index/scholarmatch");
    assert.equal(await page.getByRole("link", { name: theirs.venue }).count(), 1);
  });

  it("suggests a section in a journal that does not refer authors", async () => {
    await ojs.configure(journalOf(ours), { refers: false });
    await ojs.open(`${journalOf(ours)}/about/submissions`);
    assert.equal(await page.locator(".scholarmatch-finder-link").count(), 0);
    await ojs.startSubmission(journalOf(ours));
    await ojs.write(ours);
    await widget.getByText("Suggested section:").waitFor();
    await widget.locator("ol a").first().waitFor();
  });
});
