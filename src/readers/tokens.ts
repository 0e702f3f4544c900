// A reader token is a JSON Web Token (RFC 7519), signed with HS256, whose `sub` is the host's id for the reader.
import { errors, jwtVerify, SignJWT } from "jose";
import { DAY_MS } from "../common/days.js";
import { QueryError, ScholarmatchError } from "../common/errors.js";
import type { Settings } from "../settings/manifest.js";
import { LONGEST_USER } from "./event.js";

/** Every reader gets a token, against which a short secret could be guessed at leisure. */
const SHORTEST_SECRET = 32;
const LIFETIME = "1h";
const CLOCK_SKEW_SECONDS = 60;

export class ReaderTokenError extends QueryError {
  constructor(fault: string) {
    super(`The "reader" token ${fault}.`);
  }
}

export function hasSecret(settings: Settings): boolean {
  return settings["events.secret"].length >= SHORTEST_SECRET;
}

export async function signReaderToken(settings: Settings, user: string): Promise<string> {
  if (!hasSecret(settings))
    throw new ScholarmatchError(
      `Reader tokens need a secret; set events.secret to at least ${SHORTEST_SECRET} random characters.`,
    );
  return new SignJWT({ sub: user })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime(LIFETIME)
    .sign(keyOf(settings));
}

/** The reader whom a token vouches for. */
export async function userOfToken(settings: Settings, token: string): Promise<string> {
  if (!hasSecret(settings))
    throw new ReaderTokenError(
      `cannot be checked until events.secret is set to at least ${SHORTEST_SECRET} random characters`,
    );
  const { payload } = await jwtVerify<{ sub: unknown }>(token, keyOf(settings), {
    algorithms: ["HS256"],
    requiredClaims: ["sub", "exp"],
    clockTolerance: CLOCK_SKEW_SECONDS,
  }).catch((error: unknown) => {
    throw new ReaderTokenError(faultOf(error));
  });
  if ((payload.exp! - CLOCK_SKEW_SECONDS) * 1000 > Date.now() + DAY_MS)
    throw new ReaderTokenError("lasts too long; give exp in seconds, at most a day ahead");
  const user = typeof payload.sub === "string" ? payload.sub.trim() : "";
  if (!user || user.length > LONGEST_USER)
    throw new ReaderTokenError(`needs a sub that is text of 1 to ${LONGEST_USER} characters`);
  return user;
}

function keyOf(settings: Settings): Uint8Array {
  return Buffer.from(settings["events.secret"]);
}

function faultOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return "has expired; get a new one from the host";
  if (error instanceof errors.JWTClaimValidationFailed) return `has a missing or unacceptable ${error.claim}`;
  if (error instanceof errors.JWSSignatureVerificationFailed)
    return "was not signed with this site's events.secret";
  return "is not a JSON Web Token signed with HS256; a reader's id alone is not accepted";
}
