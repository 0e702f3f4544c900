import { json, Router, type ErrorRequestHandler, type Request, type RequestHandler } from "express";
import { rateLimit as limit } from "express-rate-limit";
import type { Service } from "../../answers/serving/service.js";
import { isObject } from "../../common/json.js";
import { checkEvent } from "../../readers/event-format.js";
import { EVENTS_OFF, type ReaderEvent } from "../../readers/event.js";
import { recordAsTheyHappen } from "../../readers/record.js";
import { eraseReader, exportReader } from "../../readers/rights.js";
import { ReaderTokenError, userOfToken } from "../../readers/tokens.js";
import { RowProblem } from "../../sources/files/entry.js";
import { pseudonymsOf } from "../../store/events.js";
import { isShared } from "../../store/store.js";
import { BODY_LIMIT_BYTES, sharedHits } from "../limits.js";
import { Problem } from "../problems.js";
import { bearerOf, hasToken } from "./tokens.js";

export const MOST_EVENTS = 1000;
export const READER_CALLS_PER_MINUTE = 120;

interface Guards {
  admitOrigins: RequestHandler;
  rateLimit: RequestHandler;
}

/** The reader whose token came with a request. With an API token there is none. */
const users = new WeakMap<Request, string>();

export function eventRoutes({ site }: Service, { admitOrigins, rateLimit }: Guards): Router {
  const identify: RequestHandler = async (request, response, next) => {
    response.set({ "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" });
    if (!(await hasToken(site.store, request))) {
      const token = bearerOf(request);
      if (!token)
        throw new Problem(401, "Send a reader token or an API token, as Authorization: Bearer TOKEN.");
      users.set(request, await userOfToken(site.settings, token));
    }
    next();
  };

  // All of a host's readers come from one address, so only the calls that are refused count against it.
  const refuse: ErrorRequestHandler = (error, request, response, next) => {
    const refusal: unknown = error instanceof ReaderTokenError ? new Problem(401, error.message) : error;
    response.set("WWW-Authenticate", "Bearer");
    rateLimit(request, response, (tooOften?: unknown) => next(tooOften ?? refusal));
  };
  const limitReader = limit({
    limit: READER_CALLS_PER_MINUTE,
    store: isShared(site.store) ? sharedHits(site.store) : undefined,
    keyGenerator: async (request) => (await pseudonymsOf(site.store))(users.get(request)!),
    skip: (request) => !users.has(request) || site.settings["rateLimit.perMinute"] === 0,
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    handler: (_request, _response, next) =>
      next(
        new Problem(429, `This reader has made ${READER_CALLS_PER_MINUTE} calls in a minute; wait a little.`),
      ),
  });

  const router = Router();
  router
    .route("/events")
    .all(admitOrigins, identify, refuse, limitReader)
    .post(json({ limit: BODY_LIMIT_BYTES }), async (request, response) => {
      if (!site.settings["events.enabled"]) throw new Problem(403, EVENTS_OFF);
      response.json(await recordAsTheyHappen(site, eventsIn(request)));
    })
    .get(async (request, response) => {
      response.json({ events: await exportReader(site.store, ownUser(request)) });
    })
    .delete(async (request, response) => {
      response.json({ erased: await eraseReader(site.store, ownUser(request)) });
    })
    .all((_request, response) => {
      response.set("Allow", "GET, POST, DELETE");
      throw new Problem(405, "Events are reported by POST, exported by GET and erased by DELETE.");
    });
  return router;
}

function ownUser(request: Request): string {
  const user = users.get(request);
  if (user === undefined)
    throw new Problem(403, "A history is exported or erased with that reader's own token.");
  return user;
}

function eventsIn(request: Request): ReaderEvent[] {
  if (!request.is("json"))
    throw new Problem(415, "Send the events as JSON, with Content-Type: application/json.");
  const body: unknown = request.body;
  const given = [isObject(body) && Array.isArray(body.events) ? body.events : body].flat();
  if (given.length > MOST_EVENTS) throw new Problem(400, `Send at most ${MOST_EVENTS} events at a time.`);
  const user = users.get(request);
  const events = given.map((each, at) => {
    try {
      if (!isObject(each)) throw new RowProblem("it is not a JSON object");
      return checkEvent({ ...each, user: each.user ?? user });
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      throw new Problem(400, `Nothing was recorded because of event ${at + 1}: ${error.message}.`);
    }
  });
  if (user !== undefined && events.some((event) => event.user !== user))
    throw new Problem(403, 'A reader token vouches only for its own reader; leave "user" out.');
  return events;
}
