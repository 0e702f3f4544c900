import type { Store } from "../store.js";

export interface ApiToken {
  name: string;
  digest: string;
  createdAt: string;
  lastUsedOn: string | null;
}

declare module "../store.js" {
  interface Tables {
    api_tokens: ApiToken;
  }
}

export function listTokens(store: Store): Promise<ApiToken[]> {
  return store.selectFrom("api_tokens").selectAll().orderBy("name").execute();
}

export function readToken(store: Store, digest: string): Promise<ApiToken | undefined> {
  return store.selectFrom("api_tokens").selectAll().where("digest", "=", digest).executeTakeFirst();
}

/** False if the name is taken. */
export async function insertToken(store: Store, token: ApiToken): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await store
    .insertInto("api_tokens")
    .values(token)
    .onConflict((conflict) => conflict.column("name").doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function markTokenUsed(store: Store, name: string, day: string): Promise<void> {
  await store.updateTable("api_tokens").set({ lastUsedOn: day }).where("name", "=", name).execute();
}

/** False if there is no such token. */
export async function deleteToken(store: Store, name: string): Promise<boolean> {
  const { numDeletedRows } = await store
    .deleteFrom("api_tokens")
    .where("name", "=", name)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
