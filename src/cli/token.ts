import type { Command } from "commander";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { withStore } from "./options.js";
import { minuteOf, print, printTable, tell } from "./output.js";

export function tokenCommand(program: Command): void {
  const token = program.command("token").description("manage the API tokens of servers");

  token
    .command("add <name>")
    .description("make a token and print it, this once")
    .action((name: string) => withStore(token, (store) => add(store, name)));
  token
    .command("revoke <name>")
    .description("refuse a token from now on")
    .action((name: string) => withStore(token, (store) => revoke(store, name)));
  token
    .command("list")
    .description("show the tokens' names and when each was last used")
    .action(() => withStore(token, list));
}

async function add(store: Store, name: string): Promise<void> {
  const { createToken } = await import("../accounts/tokens.js");
  await print(await createToken(store, name));
  tell(await logCommand(store, "API tokens", `Made the token "${name}".`));
}

async function revoke(store: Store, name: string): Promise<void> {
  const { revokeToken } = await import("../accounts/tokens.js");
  await revokeToken(store, name);
  tell(await logCommand(store, "API tokens", `Revoked the token "${name}".`));
}

async function list(store: Store): Promise<void> {
  const { listTokens } = await import("../store/console/api-tokens.js");
  const tokens = await listTokens(store);
  if (tokens.length === 0) tell("There is no token yet; make one with `scholarmatch token add NAME`.");
  else
    await printTable([
      ["Name", "Made (UTC)", "Last used"],
      ...tokens.map(({ name, createdAt, lastUsedOn }) => [name, minuteOf(createdAt), lastUsedOn ?? "never"]),
    ]);
}
