import type { Store } from "../store.js";

export interface Session {
  digest: string;
  /** What the secret stands for: a login, a user whom the host vouches for, or the first-run link. */
  kind: "account" | "host" | "setup";
  holder: string;
  /** A message for the next page. */
  flash: string | null;
  expiresAt: number;
}

declare module "../store.js" {
  interface Tables {
    sessions: Session;
  }
}

export async function saveSession(store: Store, session: Session): Promise<void> {
  await store.deleteFrom("sessions").where("expiresAt", "<=", Date.now()).execute();
  await store.insertInto("sessions").values(session).execute();
}

export function readSession(store: Store, digest: string): Promise<Session | undefined> {
  return store
    .selectFrom("sessions")
    .selectAll()
    .where("digest", "=", digest)
    .where("expiresAt", ">", Date.now())
    .executeTakeFirst();
}

export async function setFlash(store: Store, digest: string, flash: string | null): Promise<void> {
  await store.updateTable("sessions").set({ flash }).where("digest", "=", digest).execute();
}

export async function deleteSession(store: Store, digest: string): Promise<void> {
  await store.deleteFrom("sessions").where("digest", "=", digest).execute();
}

export async function deleteSessionsOf(store: Store, kind: Session["kind"], holder: string): Promise<void> {
  await store.deleteFrom("sessions").where("kind", "=", kind).where("holder", "=", holder).execute();
}
