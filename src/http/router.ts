import express, { Router, type Express } from "express";
import type { Service } from "../answers/serving/service.js";
import type { Host } from "./admin/routes.js";
import { apiRoutes } from "./api/routes.js";
import { assetRoutes } from "./assets.js";
import { underBase } from "./base.js";
import { healthRoutes } from "./health.js";
import { limitRate } from "./limits.js";
import { consoleOnDemand, pagesOnDemand } from "./on-demand.js";
import { warmingSteps } from "./pages/warming.js";
import { trustProxies } from "./proxies.js";

/**
 * An application rather than a bare router, because Express tells an application where it is mounted.
 * Mounted at a host's root, it passes on untouched every request that is not for one of our routes.
 */
export function createRouter(service: Service, host: Host = {}): Express {
  const router = Router();
  const rateLimit = limitRate(service.site);

  // First, because each router that a request passes through costs it a turn of the event loop.
  router.use("/api/v1", apiRoutes(service, rateLimit));
  router.use(healthRoutes(service));
  router.use("/admin", consoleOnDemand(service, host));
  router.use(assetRoutes(), pagesOnDemand(service, rateLimit));
  service.warmer.add(...warmingSteps(service));

  const app = express().disable("x-powered-by");
  trustProxies(app, service.site);
  return app.use(underBase(service.site, router));
}
