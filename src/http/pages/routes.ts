import {
  Router,
  urlencoded,
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
} from "express";
import helmet from "helmet";
import { LIMITS } from "../../answers/limits.js";
import type { Service } from "../../answers/service.js";
import type { MessageKey } from "../../translations/messages.js";
import { problemKey } from "../../translations/translate.js";
import { BODY_LIMIT_BYTES } from "../limits.js";
import { problemOf } from "../problems.js";
import { loadTemplates } from "../templates.js";
import { draftOf, exampleDraft, isBlank, queryOf } from "./drafts.js";
import { FINDER_TASKS, finderOf, suggestionsOf } from "./finders.js";
import { wordingFor } from "./language.js";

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
    const wording = wordingFor(request);
    // In a template: {{say "home.drawsOn" works=...}}.
    const say = (key: MessageKey, { hash }: { hash: Record<string, string> }): string =>
      wording.say(key, hash);
    // A page may hold a draft, which no cache should keep.
    response.set({ "Cache-Control": "no-store", "Content-Language": wording.language }).type("html");
    response.send(render(view, { base: request.baseUrl, site, ...wording, say, ...data }));
  }

  router.get("/", securePage, (request, response) => {
    const { say } = wordingFor(request);
    const finders = FINDER_TASKS.map((task) => finderOf(service, task, say));
    const trained =
      service.models.inService("related", service.site.settings) !== undefined ||
      finders.some(({ overview }) => overview);
    show(request, response, "home", { title: say("home.title"), finders, trained });
  });

  for (const task of FINDER_TASKS) {
    const showFinder = (request: Request, response: Response, data: object): void => {
      const finder = finderOf(service, task, wordingFor(request).say);
      const page = { title: finder.text.question, current: { [task]: true }, finder, limits: LIMITS };
      show(request, response, "finder", { ...page, ...data });
    };

    const suggest: RequestHandler = async (request, response) => {
      const { say } = wordingFor(request);
      const form = (request.body ?? {}) as Record<string, unknown>;
      const typed = draftOf(form);
      // An example never takes the place of what someone has typed.
      const draft = form.example && isBlank(typed) ? await exampleDraft(service, task) : typed;
      const answer = await service.recommend(task, queryOf(draft));
      const reason = answer.reasonCode && say(`reason.${answer.reasonCode}`);
      showFinder(request, response, { draft, reason, suggestions: suggestionsOf(answer, task, say) });
    };

    const explain: ErrorRequestHandler = (error, request, response, next) => {
      if (response.headersSent) {
        next(error);
        return;
      }
      const { status, message } = problemOf(error, service.log);
      const { language, say } = wordingFor(request);
      // The exact cause is known only in English, so other languages get its kind first.
      const problem = { kind: language !== "en" && say(problemKey(status)), message };
      const draft = draftOf((request.body ?? {}) as Record<string, unknown>);
      showFinder(request, response.status(status), { draft, problem });
    };

    // The form is read before the rate is checked, so that a refusal can hand the draft back.
    const readForm = urlencoded({ limit: BODY_LIMIT_BYTES, parameterLimit: 20 });
    router.get(`/${task}`, securePage, (request, response) => showFinder(request, response, {}));
    router.post(`/${task}`, securePage, readForm, rateLimit, suggest, explain);
  }
  return router;
}
