import { Router, type ErrorRequestHandler, type RequestHandler } from "express";
import type { Service } from "../../answers/serving/service.js";
import { ScholarmatchError } from "../../common/errors.js";
import type { Authorize } from "../host/types.js";
import { Problem, problemOf } from "../problems.js";
import { securePage } from "../secure-page.js";
import { checkCsrf, readForm } from "./forms.js";
import { identify } from "./login/identify.js";
import { loginRoutes, turnAway } from "./login/routes.js";
import { redirectTo, renderPage } from "./render.js";
import type { Screen } from "./screen.js";
import { SCREENS } from "./screens/index.js";
import { show, visitOf, visits } from "./visit.js";

/** What an application that mounts the plugin has decided for it. */
export interface Host {
  authorize?: Authorize;
  settings?: Record<string, unknown>;
}

export function adminRoutes(service: Service, host: Host): Router {
  const { site } = service;
  const router = Router().use(securePage, (_request, response, next) => {
    response.set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" });
    next();
  });

  router.use(loginRoutes(site, host.authorize !== undefined), async (request, response, next) => {
    const login = await identify(site, response, host.authorize);
    if (!login) return turnAway(site, request, response);
    const screens = SCREENS.filter(({ forOffice }) => forOffice || login.user.role === "admin");
    visits.set(response, { ...login, site, screens, hostSettings: host.settings ?? {} });
    next();
  });
  router.get("/", (_request, response) => {
    const { screens } = visitOf(response);
    const isNew = service.site.gate.catalogue.works.size === 0;
    const home = (isNew && screens.find(({ path }) => path === "/start")) || screens[0]!;
    redirectTo(response, home.path);
  });
  for (const screen of SCREENS) router.use(screen.path, screenRoutes(screen, service));
  router.use(() => {
    throw new Problem(404, "The console has no such page; choose one from the menu.");
  });

  const explain: ErrorRequestHandler = async (error, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const { status, message } =
      error instanceof ScholarmatchError ? new Problem(400, error.message) : problemOf(error, service.log);
    const page = { title: status === 404 ? "Not found" : "That did not work", problem: message };
    if (visits.has(response)) await show(response.status(status), "problem", page);
    else renderPage(response.status(status), "problem", page);
  };
  return router.use(explain);
}

function screenRoutes(screen: Screen, service: Service): Router {
  const checkRole: RequestHandler = (_request, response, next) => {
    const visit = visitOf(response);
    if (!visit.screens.includes(screen)) throw new Problem(403, "Only an admin may open this page.");
    visit.screen = screen;
    next();
  };
  const checkForm: RequestHandler = (request, response, next) => {
    checkCsrf(request, visitOf(response).secret);
    next();
  };
  const router = Router().use(checkRole, readForm(screen.uploadMegabytes), checkForm);
  screen.routes(router, service);
  return router;
}
