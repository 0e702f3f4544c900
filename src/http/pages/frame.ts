import {
  urlencoded,
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from "express";
import type { Service } from "../../answers/serving/service.js";
import { problemKey } from "../../translations/translate.js";
import { baseOf } from "../base.js";
import { BODY_LIMIT_BYTES } from "../limits.js";
import { problemOf } from "../problems.js";
import { loadTemplates } from "../templates.js";
import { wordingFor } from "./language.js";

/** A page that takes a draft and gives suggestions. */
export type FinderTask = "venues" | "supervisors";
type SectionName = FinderTask | "reading" | "communities";

export function isFinder(name: SectionName): name is FinderTask {
  return name === "venues" || name === "supervisors";
}

/** The pages for one audience. Its name is its first page's path, and begins the keys of its messages. */
export interface Section {
  name: SectionName;
  /** Whether the model that it needs has been trained. */
  isReady(service: Service): boolean;
  /** With whole paths, such as `/venues/:id`. */
  routes(frame: Frame): Router;
}

/** What the layout needs to know. The rest is for the view. */
export interface Page extends Record<string, unknown> {
  title: string;
  section?: SectionName;
  /** Names in `public/` and `src/browser/`, without their endings. */
  styles?: string[];
  scripts?: string[];
  noindex?: boolean;
}

export const readForm = urlencoded({ limit: BODY_LIMIT_BYTES, parameterLimit: 1000 });

/** What all public pages share: the layout, the menu, the visitor's language and the way to fail. */
export class Frame {
  private readonly render = loadTemplates("views");

  constructor(
    readonly service: Service,
    readonly rateLimit: RequestHandler,
    private readonly sections: Section[],
  ) {}

  /** Those that the site's records support. Until there is one, the finders, whose pages say what is missing. */
  get listed(): Section[] {
    const ready = this.sections.filter((section) => section.isReady(this.service));
    return ready.length > 0 ? ready : this.sections.filter(({ name }) => isFinder(name));
  }

  show(request: Request, response: Response, view: string, page: Page): void {
    const { settings } = this.service.site;
    const site = { name: settings["site.name"], notice: settings["site.notice"] };
    const wording = wordingFor(request);
    const menu = this.listed.map(({ name }) => ({
      name,
      label: wording.say(`${name}.menu`),
      isCurrent: name === page.section,
    }));
    // A page may hold a draft, which no cache should keep.
    response.set({ "Cache-Control": "no-store", "Content-Language": wording.language }).type("html");
    response.send(this.render(view, { base: baseOf(request), site, menu, ...wording, ...page }));
  }

  /** An error handler that sets the status, and leaves it to `show` to put the partial `problem` on a page. */
  explaining(
    show: (request: Request, response: Response, problem: object) => void | Promise<void>,
  ): ErrorRequestHandler {
    return async (error, request, response, next) => {
      if (response.headersSent) {
        next(error);
        return;
      }
      const { status, message } = problemOf(error, this.service.log);
      const { language, say } = wordingFor(request);
      // The exact cause is known only in English, so other languages get its kind first.
      const kind = language !== "en" && say(status === 404 ? "problem.notFound" : problemKey(status));
      await show(request, response.status(status), { kind, message });
    };
  }
}
