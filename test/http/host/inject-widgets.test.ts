import assert from "node:assert/strict";
import { dirname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import compression from "compression";
import express from "express";
import request from "supertest";
import { college } from "../../support/college.js";
import { scratchFile } from "../../support/scratch.js";
import { served } from "../../support/servers.js";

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

  it("forgives a page that is ended twice", async () => {
    const packed = (_, response) =>
      response.type("html").set("Content-Encoding", "gzip").send(gzipSync(PAGE)).end();
    for (const handler of [(_, response) => response.send(PAGE).end(), packed]) {
      await (await host(handler)).get("/submit").expect(withTag("/recommend"));
    }
  });

  it("does not change how another response is framed", async () => {
    const bare = (_, response) => response.setHeader("Content-Type", "application/json").end("{}");
    await (await host(bare)).get("/items/7").expect("Content-Length", "2").expect("{}");
  });

  for (const encoding of ["gzip", "deflate", "br"]) {
    it(`adds it to a page that is compressed with ${encoding}, before it or after`, async () => {
      const squeeze = compression({ threshold: 0 });
      const before = (app, router) => app.use(squeeze).use("/recommend", router);
      for (const site of [await host([squeeze, sendPage]), await host(sendPage, {}, before)]) {
        await site
          .get("/submit")
          .set("Accept-Encoding", encoding)
          .expect("Content-Encoding", encoding)
          .expect(withTag("/recommend"));
      }
    });
  }

  it("adds it to a page that was stored compressed, however large", async () => {
    const filler = Array.from({ length: 100_000 }, (_, at) => (at * 7919) % 10_007).join(" ");
    const long = PAGE.replace("Olá", filler);
    for (const [encoding, pack] of [
      ["gzip", gzipSync],
      ["br", (text) => brotliCompressSync(text, { params: { 1: 1 } })],
    ]) {
      const file = scratchFile("page.html", pack(long));
      const site = await host((_, response) => response.set("Content-Encoding", encoding).sendFile(file));
      const { text } = await site.get("/submit").set("Accept-Encoding", encoding);
      assert.ok(text === withTag("/recommend").replace("Olá", filler));
      await site.head("/submit").expect(200);
    }
  });

  it("lets a compressed page stream", async () => {
    const plugin = await site.open();
    let finish;
    const app = express().use(
      plugin.router,
      plugin.injectWidgets({ path: "" }),
      compression(),
      (_, response) => {
        response.type("html").write("<body>first");
        response.flush();
        finish = () => response.end("</body>");
      },
    );
    const response = await fetch(`${await served(app)}/submit`);
    assert.equal(response.headers.get("Content-Encoding"), "gzip");
    const pieces = [];
    for await (const piece of response.body.pipeThrough(new TextDecoderStream()))
      if (pieces.push(piece) === 1) finish();
    assert.deepEqual([pieces[0], pieces.slice(1).join("")], ["<body>first", `${tag("")}</body>`]);
  });

  it("calls a cached page fresh only if it has the script", async () => {
    const files = express.static(dirname(scratchFile("submit.html", PAGE)), { extensions: ["html"] });
    for (const handler of [sendPage, files]) {
      const site = await host(handler);
      const { headers: before } = await request(express().use(handler)).get("/submit");
      const stale = {
        "If-None-Match": before.etag,
        "If-Modified-Since": new Date(Date.now() + 9000).toUTCString(),
      };
      const { headers } = await site.get("/submit").set(stale).expect(200, withTag("/recommend"));
      await site.get("/submit").set("If-None-Match", headers.etag).expect("ETag", headers.etag).expect(304);
    }
  });

  it("leaves the caching of other responses alone", async () => {
    const json = (_, response) => response.json({ id: 7 });
    const { etag } = (await request(express().use(json)).get("/items/7")).headers;
    await (await host(json)).get("/items/7").set("If-None-Match", etag).expect("ETag", etag).expect(304);
  });

  it("gives the script the page's nonce, and the attributes that the host asks for", async () => {
    const strict = (_, response) =>
      response.set("Content-Security-Policy", "style-src 'nonce-css'; script-src 'nonce-a1'").send(PAGE);
    const site = await host(strict, { attributes: { "data-title-field": '#a"b' } });
    await site.get("/submit").expect(/data-title-field="#a&quot;b" nonce="a1" defer/);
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
