import express from "express";
import request from "supertest";
import { startSession } from "../../src/accounts/sessions.js";
import { csrfTokenOf } from "../../src/http/admin/forms.js";
import { COOKIE } from "../../src/http/admin/login/cookie.js";
import { saveAccount } from "../../src/store/console/accounts.js";
import { served } from "./servers.js";

/**
 * The console of a `college()`, under a sub-path, with a user of the role logged in. Paths are below /admin.
 * `get` and `post` give supertest requests; `post` sends the CSRF token, and a file as `{ name, content }`.
 */
export async function openConsole(site, { role = "admin", settings = {} } = {}) {
  const plugin = await site.open(settings);
  const origin = await served(express().use("/deep/path", plugin.router));
  const url = `${origin}/deep/path/admin`;
  await saveAccount(site.store, { name: role, role, passwordHash: "", createdAt: new Date().toISOString() });
  const secret = await startSession(site.store, "account", role);
  const agent = request.agent(url).set("Cookie", `${COOKIE}=${secret}`);
  return {
    plugin,
    origin,
    url,
    get: (path) => agent.get(path),
    post(path, fields = {}, file = undefined) {
      const form = { _csrf: csrfTokenOf(secret), ...fields };
      if (!file) return agent.post(path).type("form").send(form);
      return agent.post(path).field(form).attach("file", Buffer.from(file.content), file.name);
    },
    /** Logs a page of `newPage()` in, and opens a screen in it. */
    async visit(page, path = "") {
      await page.context().addCookies([{ name: COOKIE, value: secret, url: origin }]);
      await page.goto(url + path);
      return page;
    },
  };
}

export const MARKUP = '"><img src=x onerror=alert(1)>';
export const wordsOf = ({ text }) =>
  text
    .replace(/^.*<main/s, "<")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
export const issuedIn = ({ text }) => /<pre id="issued">([^<]+)/.exec(text)[1];
export const jobIn = ({ headers }) => Number(/\d+$/.exec(headers.location)[0]);
