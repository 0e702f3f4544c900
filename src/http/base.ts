import type { Request, RequestHandler } from "express";
import type { Site } from "../answers/site.js";

const bases = new WeakMap<Request, () => string>();

/** The path that a visitor's links begin with, such as "/recommend"; empty at the root. */
export function baseOf(request: Request): string {
  return bases.get(request)?.() ?? "";
}

/** A proxy may put a prefix before the mount path. A `publicUrl` that cannot lead to the mount is not followed. */
export function basePath(mountPath: string, publicUrl: string): string {
  const publicPath = publicUrl && new URL(publicUrl).pathname.replace(/\/+/g, "/").replace(/\/$/, "");
  return publicPath.endsWith(mountPath) ? publicPath : mountPath;
}

/** Serves `routes` with and without a proxy's prefix, so that it does not matter whether the proxy strips it. */
export function underBase(site: Site, routes: RequestHandler): RequestHandler {
  return (request, response, next) => {
    const { baseUrl, url } = request;
    // Asked anew each time, since this very request may change the setting.
    bases.set(request, () => basePath(baseUrl, site.settings.publicUrl));
    routes(request, response, (error?: unknown) => {
      const base = baseOf(request);
      const isPrefixed = base !== baseUrl && `${baseUrl}${request.path}/`.startsWith(`${base}/`);
      if (error || !isPrefixed) {
        next(error);
        return;
      }
      request.url = (baseUrl + url).slice(base.length).replace(/^\/?/, "/");
      routes(request, response, (error?: unknown) => {
        request.url = url;
        next(error);
      });
    });
  };
}
