// Works a real OJS 3.3, 3.4 or 3.5, set to English, as a person would.
import { basename } from "node:path";

const PLUGIN_ROW = "tr.gridRow[id$=-row-scholarmatchplugin]";

export class OjsDriver {
  constructor(page, home) {
    this.page = page;
    this.home = home.replace(/(\/index\.php.*|\/)$/, "");
  }

  open(path) {
    return this.page.goto(`${this.home}/index.php/${path}`);
  }

  async signIn(user, password) {
    const { page } = this;
    await this.open("index/login");
    this.version = await page.locator("meta[name=generator]").getAttribute("content");
    await page.fill("[name=username]", user);
    await page.fill("[name=password]", password);
    await page.press("[name=password]", "Enter");
    await page.waitForURL((url) => !url.pathname.includes("/login"));
  }

  /** The site's list of plugins, or a journal's. */
  async openPlugins(journal) {
    await this.page.goto("about:blank");
    await this.open(journal ? `${journal}/management/settings/website` : "index/admin/settings");
    await this.page.click("#plugins-button");
    await this.page.locator("#plugins tr.gridRow").first().waitFor();
  }

  async pluginAction(name) {
    await this.page.locator(`${PLUGIN_ROW} a.show_extras`).click();
    await this.page.locator(`${PLUGIN_ROW} + tr`).getByRole("link", { name }).click();
  }

  /** Replaces any copy that an earlier run left. */
  async install(archive) {
    const { page } = this;
    await this.openPlugins();
    if (await page.locator(PLUGIN_ROW).count()) {
      await this.pluginAction("Delete");
      await this.awaiting("delete-plugin", page.getByRole("button", { name: "OK" }).click());
      await this.openPlugins();
    }
    await page.getByRole("link", { name: "Upload A New Plugin" }).click();
    await page.locator("#uploadPluginForm input[type=file]").setInputFiles(archive);
    await page.locator("#uploadPluginForm").getByText(basename(archive)).waitFor();
    await this.awaiting("save-upload-plugin", page.click("#uploadPluginForm button[type=submit]"));

    await this.openPlugins();
    const enabled = page.locator(`${PLUGIN_ROW} input[type=checkbox]`);
    if (!(await enabled.isChecked())) await this.awaiting("/enable", enabled.click());
  }

  /** Text goes into fields, and true or false into boxes. */
  async configure(journal, values) {
    await this.openPlugins(journal);
    await this.pluginAction("Settings");
    const form = this.page.locator("#scholarmatchSettings");
    for (const [name, value] of Object.entries(values)) {
      const field = form.locator(`[name="${name}"]`);
      await (typeof value === "string" ? field.fill(value) : field.setChecked(value));
    }
    await this.awaiting("/manage", form.locator("button[type=submit]").click());
  }

  /** Starts a submission, and goes on to the step with its title and abstract. */
  async startSubmission(journal) {
    const { page } = this;
    await this.open(`${journal}/submission/wizard`);
    const form = page.locator("#submitStep1Form, .startSubmissionPage__form");
    await form.waitFor();
    for (const box of await form.getByRole("checkbox").all()) await box.check();
    if (this.version.includes(" 3.3.")) {
      await form.locator("select[name=sectionId]").selectOption({ index: 1 });
      await form.getByRole("radio").last().check();
      await form.locator("button[type=submit]").click();
      await page.click("#submitStep2Form button[type=submit]");
    } else {
      for (const choice of await form.locator("fieldset:has([type=radio])").all()) {
        await choice.getByRole("radio").first().check();
      }
      await form.frameLocator("iframe").first().locator("body").pressSequentially("Draft");
      await form.getByRole("button", { name: "Begin Submission" }).click();
      await page.getByRole("button", { name: "Continue" }).waitFor();
    }
    await this.editor("abstract").waitFor();
  }

  editor(field) {
    return this.page
      .frameLocator(`iframe[id^=titleAbstract-${field}], iframe[id^=${field}]`)
      .first()
      .locator("body");
  }

  async write({ title, abstract }) {
    const titleField = this.version.includes(" 3.3.")
      ? this.page.locator('[name^="title["]').first()
      : this.editor("title");
    await titleField.fill(title);
    await this.editor("abstract").fill(abstract);
  }

  awaiting(operation, action) {
    return Promise.all([this.page.waitForResponse((response) => response.url().includes(operation)), action]);
  }
}
