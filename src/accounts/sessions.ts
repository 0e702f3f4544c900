import { readSession, saveSession, type Session } from "../store/console/sessions.js";
import type { Store } from "../store/store.js";
import { digestOf, newSecret } from "./secrets.js";

const HOURS: Record<Session["kind"], number> = { account: 12, host: 12, setup: 24 };

/** Gives the secret that opens the new session. */
export async function startSession(store: Store, kind: Session["kind"], holder: string): Promise<string> {
  const secret = newSecret();
  const expiresAt = Date.now() + HOURS[kind] * 3_600_000;
  await saveSession(store, { digest: digestOf(secret), kind, holder, flash: null, expiresAt });
  return secret;
}

export async function findSession(
  store: Store,
  kind: Session["kind"],
  secret: string,
): Promise<Session | undefined> {
  const session = await readSession(store, digestOf(secret));
  return session?.kind === kind ? session : undefined;
}
