import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from "node:crypto";
import { promisify } from "node:util";
import { ScholarmatchError } from "../common/errors.js";

export const SHORTEST_PASSWORD = 12;
const LONGEST_PASSWORD = 1000;
/** N, r and p, for 32 MiB a guess. They are stored with each hash, so that they can be raised. */
const COST = [2 ** 15, 8, 3];

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

export async function hashPassword(password: string): Promise<string> {
  const { length } = password.trim();
  if (length < SHORTEST_PASSWORD || length > LONGEST_PASSWORD) {
    throw new ScholarmatchError(
      `A password needs ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters; a few unrelated words make a good one.`,
    );
  }
  const salt = randomBytes(16).toString("base64url");
  return ["scrypt", COST.join(), salt, (await keyOf(password, salt, COST)).toString("base64url")].join("$");
}

/** Takes as long without a hash as with one, so that the time does not tell which names exist. */
export async function matchesPassword(password: string, hash = ""): Promise<boolean> {
  const [, cost = COST.join(), salt = "", expected] = hash.split("$");
  const key = await keyOf(password, salt, cost.split(",").map(Number));
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, "base64url"));
}

/** Keyboards compose accents in different ways, and a pasted password often brings a space along. */
function keyOf(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return derive(password.trim().normalize("NFKC"), salt, 32, { N, r, p, maxmem: 256 * N! * r! });
}
