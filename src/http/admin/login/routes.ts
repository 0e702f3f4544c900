import { Router, type Request, type RequestHandler, type Response } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import { addFirstAdmin, authenticate, checkSetupSecret, hasAdmin } from "../../../accounts/accounts.js";
import { SHORTEST_PASSWORD } from "../../../accounts/passwords.js";
import { digestOf, newSecret } from "../../../accounts/secrets.js";
import { startSession } from "../../../accounts/sessions.js";
import type { Site } from "../../../answers/serving/site.js";
import { ScholarmatchError } from "../../../common/errors.js";
import { logChange } from "../../../store/console/change-log.js";
import { deleteSession } from "../../../store/console/sessions.js";
import { checkCsrf, csrfTokenOf, field, readForm } from "../forms.js";
import { refusalOf } from "../refusals.js";
import { redirectTo, renderPage } from "../render.js";
import { secretOf, sendSecret } from "./cookie.js";

/** Where a login may lead on to. A dot may stand only in the query, since ".." would lead out of the console. */
const CONSOLE_PATH = /^\/\w[\w/-]*(\?[\w.=&%+-]*)?$/;

/** The pages that need no login: logging in and out, and the first run. */
export function loginRoutes(site: Site, isHosted: boolean): Router {
  const { store } = site;
  const router = Router();
  const checkForm: RequestHandler = (request, _response, next) => {
    checkCsrf(request, secretOf(request));
    next();
  };
  router.post(["/login", "/logout", "/setup"], readForm(), checkForm);

  /** A new secret, so that one planted before the login opens nothing. */
  async function admit(response: Response, name: string, path: string): Promise<void> {
    await deleteSession(store, digestOf(secretOf(response.req)));
    sendSecret(response, await startSession(store, "account", name), site.settings.publicUrl);
    redirectTo(response, path);
  }

  router.get("/login", (request, response) =>
    showLogin(site, response, field(request, "next"), { isHosted }),
  );
  router.post("/login", async (request, response) => {
    const [name, next] = [field(request, "name"), field(request, "next")];
    try {
      const account = await authenticate(store, name, field(request, "password"), clientOf(request));
      if (account) {
        await admit(response, account.name, CONSOLE_PATH.test(next) ? next : "");
        return;
      }
      await showLogin(site, response.status(401), next, {
        name,
        problem: "The name or the password is wrong.",
      });
    } catch (error) {
      await showLogin(site, response, next, { name, problem: refusalOf(error, response) });
    }
  });
  router.post("/logout", async (request, response) => {
    await deleteSession(store, digestOf(secretOf(request)));
    redirectTo(response, "/login");
  });

  const showSetup = (request: Request, response: Response, problem?: string): void =>
    showForm(site, response, "setup", {
      title: "Welcome to Scholarmatch",
      lead: "Make the first admin account. This link then stops working.",
      token: field(request, "token"),
      name: field(request, "name"),
      shortest: SHORTEST_PASSWORD,
      problem,
    });
  router.get("/setup", async (request, response) => {
    await checkSetupSecret(store, field(request, "token"));
    showSetup(request, response);
  });
  router.post("/setup", async (request, response) => {
    try {
      const { name } = await addFirstAdmin(
        store,
        field(request, "token"),
        field(request, "name"),
        newPasswordOf(request),
      );
      await logChange(store, { who: name, area: "Accounts", what: "Made the first admin account." });
      await admit(response, name, "");
    } catch (error) {
      showSetup(request, response, refusalOf(error, response));
    }
  });
  return router;
}

/** Answers someone who is not logged in. A form is not redirected, since its sender must learn that it failed. */
export async function turnAway(site: Site, request: Request, response: Response): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD")
    await showLogin(site, response.status(401), "", {
      problem: "Nothing was changed, because you are not logged in.",
    });
  else
    redirectTo(response, request.path === "/" ? "/login" : `/login?next=${encodeURIComponent(request.url)}`);
}

export function newPasswordOf(request: Request): string {
  if (field(request, "password") === field(request, "again")) return field(request, "password");
  throw new ScholarmatchError("The two passwords differ; type them again.");
}

/** The address that failed logins are counted against. */
export function clientOf(request: Request): string {
  return ipKeyGenerator(request.ip ?? "");
}

async function showLogin(site: Site, response: Response, next: string, data: object = {}): Promise<void> {
  showForm(site, response, "login", { title: "Log in", next, hasAdmin: await hasAdmin(site.store), ...data });
}

function showForm({ settings }: Site, response: Response, view: string, data: object): void {
  let secret = secretOf(response.req);
  if (!secret) {
    secret = newSecret();
    // It opens nothing, and only signs the form, so it need not be kept to HTTPS.
    sendSecret(response, secret, "");
  }
  renderPage(response, view, { siteName: settings["site.name"], csrf: csrfTokenOf(secret), ...data });
}
