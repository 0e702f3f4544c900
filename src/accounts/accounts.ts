import { ScholarmatchError } from "../common/errors.js";
import {
  deleteAccount,
  listAccounts,
  readAccount,
  saveAccount,
  type Account,
} from "../store/console/accounts.js";
import { deleteSessionsOf } from "../store/console/sessions.js";
import { change, type Store } from "../store/store.js";
import { hashPassword, matchesPassword } from "./passwords.js";
import type { Role } from "./roles.js";
import { findSession, startSession } from "./sessions.js";
import { forgiveAttempts, throttled } from "./throttle.js";

const SETUP_HOLDER = "first admin";

function accountName(typed: string): string {
  return typed.trim().normalize("NFKC").toLowerCase();
}

export async function addAccount(store: Store, name: string, role: Role, password: string): Promise<Account> {
  const account = await newAccount(name, role, password);
  await change(store, (transaction) => insert(transaction, account));
  return account;
}

export async function findAccount(store: Store, name: string): Promise<Account> {
  const account = await readAccount(store, accountName(name));
  if (account) return account;
  throw new ScholarmatchError(`There is no account named "${name}"; look at the list of accounts.`);
}

/** Logs the account out everywhere, and lifts any wait that wrong guesses have earned it. */
export async function setPassword(store: Store, account: Account, password: string): Promise<void> {
  await saveAccount(store, { ...account, passwordHash: await hashPassword(password) });
  await deleteSessionsOf(store, "account", account.name);
  await forgiveAttempts(store, account.name);
}

export async function removeAccount(store: Store, { name }: Account): Promise<void> {
  await deleteAccount(store, name);
  await deleteSessionsOf(store, "account", name);
}

/** The account, if the password is its own. Throws a TooManyAttemptsError instead of helping a guesser. */
export function authenticate(
  store: Store,
  typedName: string,
  password: string,
  address: string,
): Promise<Account | undefined> {
  const name = accountName(typedName);
  return throttled(store, name, address, async () => {
    const account = await readAccount(store, name);
    return (await matchesPassword(password, account?.passwordHash)) ? account : undefined;
  });
}

export async function hasAdmin(store: Store): Promise<boolean> {
  return (await listAccounts(store)).some(({ role }) => role === "admin");
}

/** The secret of a first-run link. Nothing, once there is an admin. */
export async function newSetupSecret(store: Store): Promise<string | undefined> {
  return (await hasAdmin(store)) ? undefined : startSession(store, "setup", SETUP_HOLDER);
}

export async function checkSetupSecret(store: Store, secret: string): Promise<void> {
  if (await findSession(store, "setup", secret)) return;
  throw new ScholarmatchError(
    "This link has been used or has expired. If there is no admin yet, restart Scholarmatch for a new one.",
  );
}

export async function addFirstAdmin(
  store: Store,
  secret: string,
  name: string,
  password: string,
): Promise<Account> {
  await checkSetupSecret(store, secret);
  const account = await newAccount(name, "admin", password);
  await change(store, async (transaction) => {
    // Asked again under the lock: of two who use the link at once, one gets in.
    await checkSetupSecret(transaction, secret);
    await insert(transaction, account);
  });
  return account;
}

async function newAccount(typedName: string, role: Role, password: string): Promise<Account> {
  const name = accountName(typedName);
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}.@_+-]{0,79}$/u.test(name)) {
    throw new ScholarmatchError(
      "A user name has up to 80 letters, digits, dots and hyphens, with no space; an e-mail address will do.",
    );
  }
  return { name, role, passwordHash: await hashPassword(password), createdAt: new Date().toISOString() };
}

async function insert(store: Store, account: Account): Promise<void> {
  if (await readAccount(store, account.name))
    throw new ScholarmatchError(`There is already an account named ${account.name}; choose another name.`);
  await saveAccount(store, account);
  if (account.role === "admin") await deleteSessionsOf(store, "setup", SETUP_HOLDER);
}
