import { Router } from "express";
import { digestOf } from "../accounts/secrets.js";
import type { Service } from "../answers/serving/service.js";
import type { Site } from "../answers/serving/site.js";
import { storeId } from "../store/store.js";

/** The same in every process of one installation. By it, the installation check knows whom it has reached. */
export async function siteMark({ store }: Site): Promise<string> {
  return digestOf(`site ${await storeId(store)}`).slice(0, 16);
}

export function healthRoutes(service: Service): Router {
  const router = Router();
  router.get("/healthz", async (request, response) => {
    const site = "site" in request.query ? await siteMark(service.site) : undefined;
    response.set("Cache-Control", "no-store").json({ status: "ok", site });
  });
  router.get("/readyz", (_request, response) => {
    const { ready } = service.models;
    response.set("Cache-Control", "no-store").status(ready ? 200 : 503);
    response.json({ status: ready ? "ready" : "no trained model could be loaded" });
  });
  return router;
}
