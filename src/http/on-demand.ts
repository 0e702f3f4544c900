// Pages load with their first request, so that a server starts without templates and a client of the API never needs them.
import type { RequestHandler } from "express";
import type { Service } from "../answers/serving/service.js";
import type { Host } from "./admin/routes.js";

export function consoleOnDemand(service: Service, host: Host): RequestHandler {
  return onDemand(async () => (await import("./admin/routes.js")).adminRoutes(service, host));
}

export function pagesOnDemand(service: Service, rateLimit: RequestHandler): RequestHandler {
  return onDemand(async () => (await import("./pages/routes.js")).pageRoutes(service, rateLimit));
}

function onDemand(load: () => Promise<RequestHandler>): RequestHandler {
  let loading: Promise<RequestHandler> | undefined;
  return async (request, response, next) => {
    const routes = await (loading ??= load());
    await routes(request, response, next);
  };
}
