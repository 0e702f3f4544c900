import {
  Router,
  urlencoded,
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
} from "express";
import helmet from "helmet";
import { LIMITS } from "../../answers/query-schemas.js";
import type { Service } from "../../answers/service.js";
import { BODY_LIMIT_BYTES } from "../limits.js";
import { problemOf } from "../problems.js";
import { loadTemplates } from "../templates.js";
import { draftOf, exampleDraft, queryOf } from "./drafts.js";
import { FINDERS, overviewOf, suggestionsOf } from "./finders.js";

// Whether the whole domain must use HTTPS is not for a plugin to declare.
const securePage = helmet({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    directives: { styleSrc: ["'self'"], fontSrc: ["'self'"], upgradeInsecureRequests: null },
  },
});

export function pageRoutes(service: Service, rateLimit: RequestHandler): Router {
  const router = Router();
  const render = loadTemplates("views");

  function show(request: Request, response: Response, view: string, data: object): void {
    const { settings } = service.site;
    const site = { name: settings["site.name"], notice: settings["site.notice"] };
    // A page may hold a draft, which no cache should keep.
    response.set("Cache-Control", "no-store").type("html");
    response.send(render(view, { base: request.baseUrl, site, ...data }));
  }

  router.get("/", securePage, (request, response) => {
    const finders = FINDERS.map((finder) => ({ ...finder, overview: overviewOf(service, finder) }));
    const trained =
      service.models.defaultFor("related") !== undefined || finders.some(({ overview }) => overview);
    show(request, response, "home", { title: "Suggestions from this collection", finders, trained });
  });

  for (const finder of FINDERS) {
    const { task } = finder;
    const showFinder = (request: Request, response: Response, data: object): void => {
      const page = { title: finder.heading, current: { [task]: true }, finder, limits: LIMITS };
      show(request, response, "finder", { ...page, overview: overviewOf(service, finder), ...data });
    };

    const suggest: RequestHandler = async (request, response) => {
      const form = (request.body ?? {}) as Record<string, unknown>;
      const draft = form.example ? await exampleDraft(service, task) : draftOf(form);
      const answer = await service.recommend(task, queryOf(draft));
      showFinder(request, response, { draft, answer, suggestions: suggestionsOf(answer, finder) });
    };

    const explain: ErrorRequestHandler = (error, request, response, next) => {
      if (response.headersSent) return next(error);
      const { status, message } = problemOf(error, service.log);
      const draft = draftOf((request.body ?? {}) as Record<string, unknown>);
      showFinder(request, response.status(status), { draft, problem: message });
    };

    // The form is read before the rate is checked, so that a refusal can hand the draft back.
    const readForm = urlencoded({ limit: BODY_LIMIT_BYTES, parameterLimit: 20 });
    router.get(`/${task}`, securePage, (request, response) => showFinder(request, response, {}));
    router.post(`/${task}`, securePage, readForm, rateLimit, suggest, explain);
  }
  return router;
}
