import type { Request } from "express";
import { acceptToken, TOKEN_PREFIX } from "../../accounts/tokens.js";
import type { Store } from "../../store/store.js";
import { Problem } from "../problems.js";

export function bearerOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get("Authorization") ?? "")?.[1];
}

/** Whether a server of the institution is asking. A token of ours that no longer holds is refused. */
export async function hasToken(store: Store, request: Request): Promise<boolean> {
  const token = bearerOf(request);
  if (!token?.startsWith(TOKEN_PREFIX)) return false;
  if (await acceptToken(store, token)) return true;
  throw new Problem(401, "This API token is unknown or has been revoked; make a new one in the console.");
}
