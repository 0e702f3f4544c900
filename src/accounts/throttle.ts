import { ScholarmatchError } from "../common/errors.js";
import { count } from "../common/words.js";
import { countHit, forgetHits, refundHit } from "../store/console/rate-windows.js";
import type { Store } from "../store/store.js";
import { digestOf } from "./secrets.js";

const WINDOW_MS = 15 * 60_000;

export class TooManyAttemptsError extends ScholarmatchError {
  override readonly name = "TooManyAttemptsError";
}

/**
 * Makes a login attempt, unless too many have failed. It is counted before it is made, so that guesses sent all at
 * once gain nothing. The limits are tried narrowest first, so that one address cannot lock a name for everyone.
 */
export async function throttled<T>(
  store: Store,
  name: string,
  address: string,
  attempt: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const limits = new Map([
    [`${keyOfName(name)} ${digestOf(address)}`, 5],
    [`login from ${digestOf(address)}`, 30],
    [keyOfName(name), 50],
  ]);
  for (const [key, most] of limits) {
    const { hits, endsAt } = await countHit(store, key, WINDOW_MS);
    if (hits <= most) continue;
    const wait = count(Math.ceil((endsAt - Date.now()) / 60_000), "minute");
    throw new TooManyAttemptsError(`Too many attempts have failed; try again in ${wait}.`);
  }
  const result = await attempt();
  if (result !== undefined) for (const key of limits.keys()) await refundHit(store, key);
  return result;
}

export function forgiveAttempts(store: Store, name: string): Promise<void> {
  return forgetHits(store, keyOfName(name));
}

/** People type their password into the wrong field, so not even the name is kept. */
function keyOfName(name: string): string {
  return `login as ${digestOf(name)}`;
}
