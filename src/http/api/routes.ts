import { STATUS_CODES } from "node:http";
import cors from "cors";
import { json, Router, type ErrorRequestHandler, type Request, type RequestHandler } from "express";
import type { Service } from "../../answers/serving/service.js";
import { oneOf } from "../../common/words.js";
import { isTaskName, TASK_NAMES, type TaskName } from "../../recommenders/tasks.js";
import { baseOf } from "../base.js";
import { BODY_LIMIT_BYTES } from "../limits.js";
import { Problem, problemOf } from "../problems.js";
import { eventRoutes } from "./events.js";
import { openApiDocument } from "./openapi.js";

export function apiRoutes(service: Service, rateLimit: RequestHandler): Router {
  const router = Router();
  const admitOrigins = cors({
    origin: (origin, decide) => decide(null, origin !== undefined && service.site.admits(origin)),
    methods: ["GET", "POST", "DELETE"],
    exposedHeaders: ["Retry-After"],
    maxAge: 600,
  });

  router.get("/openapi.json", cors(), (request, response) => {
    response.json(openApiDocument(`${baseOf(request)}/api/v1`));
  });

  const sendProblem: ErrorRequestHandler = (error, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const { status, message } = problemOf(error, service.log);
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    response.status(status).type("application/problem+json");
    response.json({ type: "about:blank", title: STATUS_CODES[status], status, detail: message });
  };

  const taskOf = ({ params }: Request): TaskName => {
    const task = String(params.task);
    if (isTaskName(task)) return task;
    throw new Problem(404, `There is no such task; choose ${oneOf(TASK_NAMES)}.`);
  };
  router.post("/followed/:task", admitOrigins, rateLimit, (request, response) => {
    service.usage.count(taskOf(request), "followed");
    response.status(204).end();
  });

  const recommendations = Router().use(admitOrigins, (_request, response, next) => {
    response.set({ "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" });
    next();
  });
  recommendations
    .route("/:task")
    .post(rateLimit, json({ limit: BODY_LIMIT_BYTES, strict: false }), async (request, response) => {
      const task = taskOf(request);
      if (request.is("json") === false && request.get("Content-Length") !== "0") {
        throw new Problem(415, "Send the query as JSON, with Content-Type: application/json.");
      }
      const answer = await service.recommend(task, request.body === undefined ? {} : request.body);
      // `json` would work out an ETag, of no use for what may not be stored.
      response.type("json").end(JSON.stringify(answer));
    })
    .all((request, response) => {
      response.set("Allow", "POST");
      if (request.method === "OPTIONS")
        throw new Problem(403, "This origin is not in the setting allowedOrigins.");
      throw new Problem(405, "Queries go by POST, so that a draft's text never appears in a URL.");
    });
  router.use("/recommend", recommendations, sendProblem);
  return router.use(eventRoutes(service, { admitOrigins, rateLimit }), sendProblem);
}
