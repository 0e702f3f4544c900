import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { Router } from "express";
import { packagePath } from "../common/package.js";

const HEADERS = {
  "Cache-Control": "public, max-age=600",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Each has a route of its own, so that a host's other files under /assets stay the host's. */
export function assetRoutes(): Router {
  const assets = { "/widget.js": "dist/widget.js", ...assetsIn("public"), ...assetsIn("dist/browser") };
  const router = Router();
  for (const [path, file] of Object.entries(assets)) {
    const content = readFileSync(packagePath(file), "utf8");
    router.get(path, (_request, response) => {
      response.set(HEADERS).type(extname(file)).send(content);
    });
  }
  return router;
}

function assetsIn(folder: string): Record<string, string> {
  const names = readdirSync(packagePath(folder)).filter((name) => /\.(css|svg|js)$/.test(name));
  return Object.fromEntries(names.map((name) => [`/assets/${name}`, `${folder}/${name}`]));
}
