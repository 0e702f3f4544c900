// The made-up college's service, and a host on another origin whose pages each test writes.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { fileURLToPath } from "node:url";
import express from "express";
import { newPage } from "../support/browser.js";
import { trainedCollege, WORKS } from "../support/college.js";
import { served } from "../support/servers.js";

export const SOILS = "Journal of Imaginary Soils";
export const ASTRONOMY = "Annals of Invented Astronomy";
export const handleOf = (id) => `https://hdl.handle.net/20.500.1/${id}`;

const AUTHORS = ["Achebe, Nuno", "Brandt, Oya", "Castell, Pia", "Dumas, Quill"];

let started;

async function start() {
  const college = await trainedCollege(
    WORKS.map((work) => ({ ...work, url: handleOf(work.id), authors: AUTHORS })),
  );
  const sites = Object.assign(new EventEmitter(), { queries: [], html: "", intercept: undefined });

  const host = express().use("/static", express.static(fileURLToPath(new URL("static", import.meta.url))));
  host.use((_request, response) => {
    const policy = [
      "default-src 'none'",
      `script-src 'self' ${sites.service}`,
      `connect-src ${sites.service}`,
      "style-src 'self'",
      "img-src 'self'",
    ];
    response.set("Content-Security-Policy", policy.join("; "));
    response.send(sites.html);
  });
  sites.host = await served(host);
  sites.stranger = await served(host);

  const plugin = await college.open({ allowedOrigins: [sites.host], "rateLimit.perMinute": 0 });
  const service = express().post(
    "/match/api/v1/recommend/:task",
    express.json(),
    (request, response, next) => {
      sites.queries.push(request.body);
      const { intercept } = sites;
      sites.intercept = undefined;
      if (intercept) intercept(response.set("Access-Control-Allow-Origin", sites.host), next);
      else next();
    },
  );
  sites.service = await served(service.use("/match", plugin.router));
  return sites;
}

/** Sets up `sites` for a suite, and closes each test's pages after checking that nothing in them threw. */
export function useSites() {
  const pages = [];
  let sites;
  before(async () => (sites = await (started ??= start())));
  afterEach(async () => {
    sites.intercept = undefined;
    for (const page of pages.splice(0)) {
      await page.close();
      assert.deepEqual(page.crashes, []);
    }
  });

  return {
    get queries() {
      return sites.queries;
    },

    /** The next query goes to this handler instead, which may pass it on. */
    intercept: (handler) => (sites.intercept = handler),

    /** Keeps the next query waiting, and resolves with the way to let it through once it has come. */
    async hold() {
      sites.intercept = (_response, next) => sites.emit("held", next);
      return (await once(sites, "held"))[0];
    },

    /** Opens a page under a strict content security policy. `script` is our tag's attributes. */
    async open({
      path = "/",
      root = 'lang="en"',
      head = "",
      body = "",
      script = "",
      origin = "host",
      ...options
    }) {
      sites.queries = [];
      sites.html = `<!doctype html><html ${root}><meta charset="utf-8"><title>College</title>
        <link rel="stylesheet" href="/static/host.css">${head}
        <script src="${sites.service}/match/widget.js" ${script} defer></script>${body}`;
      const page = await newPage(options);
      pages.push(page);
      await page.clock.install();
      await page.goto(sites[origin] + path);
      return page;
    },
  };
}

export const widget = (page, task) => page.locator(`scholarmatch-${task}`);

export const shows = (page, task, text) => widget(page, task).getByText(text).first().waitFor();

/** Lets the page's timers run out before checking that it has no such widget. */
export async function assertAbsent(page, task) {
  await page.clock.runFor(1000);
  assert.equal(await widget(page, task).count(), 0);
}

export const metas = (tags) =>
  Object.entries(tags)
    .map(([name, content]) => `<meta name="${name}" content="${content}">`)
    .join("");
