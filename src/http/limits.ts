import type { RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import type { Site } from "../answers/site.js";
import { Problem } from "./problems.js";

/** Room for the longest abstract in any script, percent-encoded. */
export const BODY_LIMIT_BYTES = 512 * 1024;

export function limitRate(site: Site): RequestHandler {
  const perMinute = (): number => site.settings["rateLimit.perMinute"];
  return rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    skip: () => perMinute() === 0,
    standardHeaders: true,
    legacyHeaders: false,
    // Its checks would let any visitor fill the log by sending a forwarding header.
    validate: false,
    handler: (_request, _response, next) => {
      next(
        new Problem(
          429,
          `This address has sent more than ${perMinute()} queries in a minute; wait a little.`,
        ),
      );
    },
  });
}
