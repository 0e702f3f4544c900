import type { RequestHandler } from "express";
import { rateLimit, type Store as HitStore } from "express-rate-limit";
import { digestOf } from "../accounts/secrets.js";
import type { Site } from "../answers/serving/site.js";
import { countHit, forgetHits, refundHit } from "../store/console/rate-windows.js";
import { isShared, type Store } from "../store/store.js";
import { hasToken } from "./api/tokens.js";
import { Problem } from "./problems.js";

/** Room for the longest abstract in any script, percent-encoded. */
export const BODY_LIMIT_BYTES = 512 * 1024;

const WINDOW_MS = 60_000;

export function limitRate(site: Site): RequestHandler {
  const perMinute = (): number => site.settings["rateLimit.perMinute"];
  return rateLimit({
    windowMs: WINDOW_MS,
    // With SQLite there is one server, which counts faster in memory.
    store: isShared(site.store) ? sharedHits(site.store) : undefined,
    passOnStoreError: true,
    limit: perMinute,
    // A server with a token asks on behalf of all its users.
    skip: async (request) => (await hasToken(site.store, request)) || perMinute() === 0,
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

export function sharedHits(store: Store): HitStore {
  const keyOf = (address: string): string => `query from ${digestOf(address)}`;
  return {
    async increment(address) {
      const { hits, endsAt } = await countHit(store, keyOf(address), WINDOW_MS);
      return { totalHits: hits, resetTime: new Date(endsAt) };
    },
    decrement: (address) => refundHit(store, keyOf(address)),
    resetKey: (address) => forgetHits(store, keyOf(address)),
  };
}
