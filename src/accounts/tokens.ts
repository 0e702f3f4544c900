import { dayOf } from "../common/days.js";
import { ScholarmatchError } from "../common/errors.js";
import { deleteToken, insertToken, markTokenUsed, readToken } from "../store/console/api-tokens.js";
import type { Store } from "../store/store.js";
import { digestOf, newSecret } from "./secrets.js";

/** Tells our tokens from whatever else a proxy or a host puts in the Authorization header. */
export const TOKEN_PREFIX = "smt_";

/** Gives the token, which cannot be had again. */
export async function createToken(store: Store, name: string): Promise<string> {
  if (!/^\P{C}{1,80}$/u.test(name))
    throw new ScholarmatchError(
      "Name the token after the server that will use it, in at most 80 characters.",
    );
  const token = TOKEN_PREFIX + newSecret();
  const row = { name, digest: digestOf(token), createdAt: new Date().toISOString(), lastUsedOn: null };
  if (await insertToken(store, row)) return token;
  throw new ScholarmatchError(`There is already a token named "${name}"; revoke it, or choose another name.`);
}

export async function revokeToken(store: Store, name: string): Promise<void> {
  if (!(await deleteToken(store, name)))
    throw new ScholarmatchError(`There is no token named "${name}"; look at the list of tokens.`);
}

export async function acceptToken(store: Store, token: string): Promise<boolean> {
  const known = await readToken(store, digestOf(token));
  // An answer neither waits for this note nor fails with it.
  if (known && known.lastUsedOn !== dayOf()) markTokenUsed(store, known.name, dayOf()).catch(() => undefined);
  return known !== undefined;
}
