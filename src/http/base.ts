import type { Request, RequestHandler } from "express";
import type { Site } from "../answers/serving/site.js";

const mounts = new WeakMap<Request, { baseUrl: string; site: Site }>();

/** The path that a visitor's links begin with, such as "/recommend"; empty at the root. */
export function baseOf(request: Request): string {
  const mount = mounts.get(request);
  // Worked out each time, since this very request may change the setting.
  return mount ? basePath(mount.baseUrl, mount.site.settings.publicUrl) : "";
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
    mounts.set(request, { baseUrl, site });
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
