import assert from "node:assert/strict";
import express from "express";
import request from "supertest";
import { college } from "../support/college.js";

const PAGE = "<!doctype html><html><body><p>Olá</p></body></html>\n";
const tag = (path, widgets = "venues") =>
  `<script src="${path}/widget.js" data-widgets="${widgets}" defer></script>`;
const withTag = (...how) => PAGE.replace("</body>", `${tag(...how)}</body>`);
const sendPage = (_request, response) => response.send(PAGE);

describe("injectWidgets", () => {
  let site;
  before(async () => (site = await college([])));

  async function host(
    handler = sendPage,
    options = undefined,
    mount = (app, router) => app.use("/recommend", router),
  ) {
    const plugin = await site.open();
    const app = express();
    mount(app, plugin.router);
    return request(app.use(plugin.injectWidgets(options), handler));
  }

  it("adds the script to matching pages, with the right length", async () => {
    const site = await host();
    const expected = withTag("/recommend");
    await site
      .get("/submit")
      .expect("Content-Length", `${Buffer.byteLength(expected)}`)
      .expect(expected);
    await site.get("/items/7").expect(withTag("/recommend", "related"));
    await site
      .get("/recommend/widget.js")
      .expect("Content-Type", /javascript/)
      .expect(200);
  });

  it("leaves other pages and other responses as they are", async () => {
    await (await host()).get("/submitted").expect(PAGE);
    await (await host((_, response) => response.type("text").send(PAGE))).get("/submit").expect(PAGE);
    await (await host((_, response) => response.status(404).send(PAGE))).get("/submit").expect(PAGE);
  });

  it("adds it to a page written in pieces", async () => {
    const inPieces = (_, response) => {
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" });
      response.write(PAGE.slice(0, 25));
      response.write(Buffer.from(PAGE.slice(25)), () => response.end());
    };
    await (await host(inPieces)).get("/submit").expect(withTag("/recommend"));
  });

  it("follows the host's own rules", async () => {
    const site = await host(sendPage, { rules: [{ widget: "supervisors", paths: ["/graduate/*"] }] });
    await site.get("/graduate/find").expect(withTag("/recommend", "supervisors"));
    await site.get("/submit").expect(PAGE);
  });

  it("finds the plugin at the root and inside nested applications", async () => {
    await (await host(sendPage, {}, (app, router) => app.use(router))).get("/submit").expect(withTag(""));
    const nested = (app, router) => app.use("/a", express().use("/b/", router));
    await (await host(sendPage, {}, nested)).get("/submit").expect(withTag("/a/b"));
  });

  it("asks for the path when it cannot be known", async () => {
    const inRouter = (app, router) => app.use("/a", express.Router().use("/b", router));
    await (await host(sendPage, {}, inRouter)).get("/submit").expect(PAGE);
    assert.match(site.warnings.join(), /pass it \{ path \}/);
    await (await host(sendPage, { path: "/a/b" }, inRouter)).get("/submit").expect(withTag("/a/b"));
  });
});
