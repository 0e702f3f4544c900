import type { Express, RequestHandler } from "express";
import Handlebars from "handlebars";
import type { Logger } from "../log.js";
import { manifest } from "../settings/manifest.js";
import { appendToHtml } from "./append-html.js";

export interface WidgetRule {
  /** "venues", "supervisors" or "related". */
  widget: string;
  /** Whole paths, from where the middleware is used. A final `*` stands for anything. */
  paths: string[];
}

export interface InjectionOptions {
  /** Which pages get which widget, instead of the rules in plugin.json. */
  rules?: WidgetRule[];
  /** Where browsers reach the plugin. Needed only if its router is not mounted directly on an application. */
  path?: string;
}

export function injectWidgets(router: Express, log: Logger, options: InjectionOptions = {}): RequestHandler {
  const rules = options.rules ?? manifest.hooks.injectWidgets;
  let warned = false;

  return (request, response, next) => {
    const widgets = rules.filter(({ paths }) => paths.some((path) => matches(path, request.path)));
    if (widgets.length === 0) return next();
    const path = options.path ?? mountPathOf(router);
    if (path !== undefined) {
      const source = Handlebars.escapeExpression(`${path.replace(/\/$/, "")}/widget.js`);
      const names = Handlebars.escapeExpression(widgets.map(({ widget }) => widget).join(" "));
      appendToHtml(response, `<script src="${source}" data-widgets="${names}" defer></script>`);
    } else if (!warned) {
      warned = true;
      log.warn("injectWidgets() cannot tell where plugin.router is mounted; pass it { path }.");
    }
    next();
  };
}

function matches(pattern: string, path: string): boolean {
  const [wanted, given] = [pattern.toLowerCase(), path.toLowerCase()];
  return wanted.endsWith("*")
    ? given.startsWith(wanted.slice(0, -1))
    : given === wanted || given === `${wanted}/`;
}

type Mounted = Express & { parent?: Mounted };

/** Of several paths, the first. Nothing, unless the application was mounted on another. */
function mountPathOf({ parent, mountpath }: Mounted): string | undefined {
  const [own] = [mountpath].flat();
  if (!parent || typeof own !== "string") return undefined;
  return (mountPathOf(parent) ?? "") + own.replace(/\/$/, "");
}
