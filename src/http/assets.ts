import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { Router } from "express";
import { packagePath } from "../package.js";

const ASSETS = {
  "/widget.js": "dist/widget.js",
  "/assets/scholarmatch.css": "public/scholarmatch.css",
  "/assets/scholarmatch.svg": "public/scholarmatch.svg",
};

const HEADERS = {
  "Cache-Control": "public, max-age=600",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "X-Content-Type-Options": "nosniff",
};

export function assetRoutes(): Router {
  const router = Router();
  for (const [path, file] of Object.entries(ASSETS)) {
    const content = readFileSync(packagePath(file), "utf8");
    router.get(path, (_request, response) => {
      response.set(HEADERS).type(extname(file)).send(content);
    });
  }
  return router;
}
