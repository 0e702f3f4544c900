import type { User } from "../../accounts/roles.js";
import type { Store } from "../store.js";

export interface Account extends User {
  passwordHash: string;
  createdAt: string;
}

declare module "../store.js" {
  interface Tables {
    accounts: Account;
  }
}

export function listAccounts(store: Store): Promise<Account[]> {
  return store.selectFrom("accounts").selectAll().orderBy("name").execute();
}

export function readAccount(store: Store, name: string): Promise<Account | undefined> {
  return store.selectFrom("accounts").selectAll().where("name", "=", name).executeTakeFirst();
}

export async function saveAccount(store: Store, account: Account): Promise<void> {
  await store
    .insertInto("accounts")
    .values(account)
    .onConflict((conflict) => conflict.column("name").doUpdateSet(account))
    .execute();
}

export async function deleteAccount(store: Store, name: string): Promise<void> {
  await store.deleteFrom("accounts").where("name", "=", name).execute();
}
