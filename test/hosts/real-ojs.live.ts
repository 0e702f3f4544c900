// Installs the plugin in the OJS at OJS_URL and leaves unfinished submissions there: use a test installation.
// It needs two journals on different subjects, and a site administrator who manages both.
import assert from "node:assert/strict";
import { join } from "node:path";
import { decodeJwt, jwtVerify } from "jose";
import { assertAccessible, newPage } from "../support/browser.js";
import { cli, fromLines } from "../support/cli.js";
import { eventually } from "../support/eventually.js";
import { scratchFolder } from "../support/scratch.js";
import { served, servingCli } from "../support/servers.js";
import { OjsDriver } from "./ojs-driver.js";

const { OJS_URL, OJS_USER, OJS_PASSWORD } = process.env;

async function run(...args) {
  const { status, stdout, stderr } = await cli(args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const journalOf = (article) => article.sets[0].split(":")[0];

const SECRET = "a made-up secret of more than 32 characters";

describe("a real OJS", () => {
  let data, ojs, page, service, widget;
  /** An article of the journal that is submitted to, and one of a sister journal. */
  let ours, theirs;

  before(async () => {
    assert.ok(OJS_URL && OJS_USER && OJS_PASSWORD, "Set OJS_URL, OJS_USER and OJS_PASSWORD.");
    data = scratchFolder();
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

  describe("with a reader who is logged in", () => {
    const reported = (article) =>
      Promise.all([page.waitForResponse(/scholarmatch\/viewed/), page.goto(article.url)]);
    const readingButton = () => page.getByRole("button", { name: "What should I read next?" });

    async function history() {
      const { sub } = decodeJwt(await page.locator("[name=reader]").inputValue());
      return fromLines(await run("readers", "export", sub, "--data", data)).map(({ work, action }) => [
        work,
        action,
      ]);
    }

    after(() => ojs.configure(undefined, { service, readers: false }));

    it("reports nothing until it is told to, and given the secret", async () => {
      await page.goto(ours.url);
      assert.equal(await page.locator("#scholarmatch-viewed, .scholarmatch-reading").count(), 0);
      await ojs.configure(undefined, { readers: true, secret: "short" });
      await page.getByText("Reporting needs the service’s secret").waitFor();
    });

    it("reports views, and leads to suggestions that rest on them", async () => {
      await run("settings", "set", "events.enabled", "true", "--data", data);
      await run("settings", "set", "events.secret", SECRET, "--data", data);
      await ojs.configure(undefined, { readers: true, secret: SECRET });
      await reported(ours);
      await assertAccessible(page, ".scholarmatch-reading");
      assert.deepEqual(await history(), [[ours.id, "read"]]);
      await readingButton().click();
      await page.locator(".papers .reasons").getByText(ours.title).first().waitFor();
    });

    it("reports nothing for a visitor, or for a request from another site", async () => {
      const visitor = await newPage();
      await visitor.goto(ours.url);
      assert.equal(await visitor.locator("#scholarmatch-viewed").count(), 0);
      await reported(ours);
      const address = await page.locator("#scholarmatch-viewed").getAttribute("action");
      await page.request.post(address, { form: { article: theirs.id.split("/").at(-1) } });
      assert.deepEqual(await history(), [[ours.id, "read"]]);
    });

    it("serves the page while the service hangs, and keeps the secret when other settings change", async () => {
      const calls = [];
      const hanging = await served((request) => calls.push(request));
      await ojs.configure(undefined, { service: hanging, related: false });
      await page.goto(ours.url, { waitUntil: "commit" });
      await readingButton().waitFor();
      await eventually(() => assert.equal(calls.length, 1));
      assert.ok(!calls[0].socket.destroyed, "OJS is still waiting for the service.");
      await jwtVerify(calls[0].headers.authorization.split(" ")[1], Buffer.from(SECRET));
    });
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
