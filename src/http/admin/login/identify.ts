import type { Response } from "express";
import { isRole, type User } from "../../../accounts/roles.js";
import { findSession, startSession } from "../../../accounts/sessions.js";
import type { Site } from "../../../answers/serving/site.js";
import { readAccount } from "../../../store/console/accounts.js";
import type { Authorize } from "../../host/types.js";
import { secretOf, sendSecret } from "./cookie.js";

export interface Login {
  user: User;
  isHosted: boolean;
  secret: string;
  flash: string | null;
}

/** The host is asked at every request, so that logging out of it closes the console too. */
export async function identify(
  site: Site,
  response: Response,
  authorize?: Authorize,
): Promise<Login | undefined> {
  const verdict = await authorize?.(response.req);
  if (verdict)
    return hostedLogin(site, response, verdict === true ? { name: "host", role: "admin" } : verdict);

  const secret = secretOf(response.req);
  const session = await findSession(site.store, "account", secret);
  const account = session && (await readAccount(site.store, session.holder));
  if (!account) return undefined;
  return { user: { name: account.name, role: account.role }, isHosted: false, secret, flash: session.flash };
}

async function hostedLogin({ store, settings }: Site, response: Response, user: User): Promise<Login> {
  if (!user.name || !isRole(user.role))
    throw new TypeError('authorize must give true, false or { name, role: "admin" | "office" }');
  let secret = secretOf(response.req);
  const session = await findSession(store, "host", secret);
  if (session?.holder === user.name) return { user, isHosted: true, secret, flash: session.flash };
  secret = await startSession(store, "host", user.name);
  sendSecret(response, secret, settings.publicUrl);
  return { user, isHosted: true, secret, flash: null };
}
