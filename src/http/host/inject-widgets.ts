import { hash } from "node:crypto";
import { escapeAttribute } from "entities/escape";
import type { Express, RequestHandler, Response } from "express";
import type { Service } from "../../answers/serving/service.js";
import { manifest } from "../../settings/manifest.js";
import { basePath } from "../base.js";
import { appendToHtml } from "./append-html.js";
import type { InjectionOptions } from "./types.js";
import { markValidators } from "./validators.js";

export function injectWidgets(
  router: Express,
  { site, log }: Service,
  options: InjectionOptions = {},
): RequestHandler {
  const rules = options.rules ?? manifest.hooks.injectWidgets;
  let warned = false;

  return (request, response, next) => {
    const widgets = rules.filter(({ paths }) => paths.some((path) => matches(path, request.path)));
    if (widgets.length === 0) {
      next();
      return;
    }
    const mountPath = mountPathOf(router);
    const path =
      options.path ?? (mountPath === undefined ? undefined : basePath(mountPath, site.settings.publicUrl));
    if (path !== undefined) {
      const attributes = {
        src: `${path.replace(/\/$/, "")}/widget.js`,
        "data-widgets": widgets.map(({ widget }) => widget).join(" "),
        ...options.attributes,
      };
      markValidators(request, response, hash("sha1", scriptTag(attributes)).slice(0, 8));
      appendToHtml(response, () => scriptTag({ ...attributes, nonce: nonceOf(response) }));
    } else if (!warned) {
      warned = true;
      log.warn("injectWidgets() cannot tell where plugin.router is mounted; pass it { path }.");
    }
    next();
  };
}

function scriptTag(attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${escapeAttribute(value)}"`,
  );
  return `<script ${written.join(" ")} defer></script>`;
}

/** The nonce by which the page's content security policy admits scripts, if it has one. */
function nonceOf(response: Response): string | undefined {
  const policy = String(response.get("Content-Security-Policy"));
  const nonceIn = (directive: string): string | undefined =>
    new RegExp(`${directive}[^;,]*'nonce-([^']+)'`).exec(policy)?.[1];
  return nonceIn("script-src") ?? nonceIn("default-src");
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
