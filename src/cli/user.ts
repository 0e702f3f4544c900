import { text } from "node:stream/consumers";
import { Option, type Command } from "commander";
import { ROLES, type Role } from "../accounts/roles.js";
import { ScholarmatchError } from "../common/errors.js";
import { logCommand } from "./change-log.js";
import { withStore } from "./options.js";
import { minuteOf, print, printTable, tell } from "./output.js";

interface Options {
  role: Role;
  generate?: boolean;
}

export function userCommand(program: Command): void {
  const user = program.command("user").description("manage the accounts of the admin console");
  const generate = new Option("--generate", "make up a password and print it");

  user
    .command("add <name>")
    .description("add an account; the password is asked for, or read from standard input")
    .addOption(
      new Option("--role <role>", "office is the graduate office")
        .choices(Object.keys(ROLES))
        .default("admin"),
    )
    .addOption(generate)
    .action((name: string, options: Options) => add(user, name, options));
  user
    .command("password <name>")
    .alias("reset")
    .description("set a new password, and log the account out everywhere")
    .addOption(generate)
    .action((name: string, options: Options) => resetPassword(user, name, options));
  user
    .command("remove <name>")
    .description("delete an account")
    .action((name: string) => remove(user, name));
  user
    .command("list")
    .description("show the accounts")
    .action(() => list(user));
}

async function add(command: Command, name: string, options: Options): Promise<void> {
  const { addAccount } = await import("../accounts/accounts.js");
  const password = await passwordFor(options);
  await withStore(command, async (store) => {
    const account = await addAccount(store, name, options.role, password);
    tell(await logCommand(store, "Accounts", `Added the account ${account.name} (${ROLES[account.role]}).`));
  });
  if (options.generate) await print(password);
}

async function resetPassword(command: Command, name: string, options: Options): Promise<void> {
  const { findAccount, setPassword } = await import("../accounts/accounts.js");
  await withStore(command, async (store) => {
    const account = await findAccount(store, name);
    const password = await passwordFor(options);
    await setPassword(store, account, password);
    tell(await logCommand(store, "Accounts", `Set a new password for ${account.name}.`));
    if (options.generate) await print(password);
  });
}

async function remove(command: Command, name: string): Promise<void> {
  const { findAccount, removeAccount } = await import("../accounts/accounts.js");
  await withStore(command, async (store) => {
    const account = await findAccount(store, name);
    await removeAccount(store, account);
    tell(await logCommand(store, "Accounts", `Removed the account ${account.name}.`));
  });
}

async function list(command: Command): Promise<void> {
  const { listAccounts } = await import("../store/console/accounts.js");
  const accounts = await withStore(command, listAccounts);
  if (accounts.length === 0) tell("There is no account yet; add one with `scholarmatch user add NAME`.");
  else
    await printTable([
      ["Name", "Role", "Added (UTC)"],
      ...accounts.map(({ name, role, createdAt }) => [name, role, minuteOf(createdAt)]),
    ]);
}

/** Never an argument, which other users of the machine and the shell's history would see. */
async function passwordFor({ generate }: Options): Promise<string> {
  if (generate) return (await import("../accounts/secrets.js")).newPassword();
  if (!process.stdin.isTTY) {
    const [line] = (await text(process.stdin)).split("\n");
    if (line) return line;
    throw new ScholarmatchError("No password came on standard input; pipe one in, or use --generate.");
  }
  const { read } = await import("read");
  const ask = (prompt: string): Promise<string> =>
    read({ prompt, silent: true, replace: "*", output: process.stderr }).catch(() => {
      throw new ScholarmatchError("No password was given, so nothing has changed.");
    });
  const password = await ask("Password:");
  if (password === (await ask("Again:"))) return password;
  throw new ScholarmatchError("The two passwords differ; run the command again.");
}
