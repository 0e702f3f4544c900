import { once } from "node:events";
import { Option, type Command } from "commander";
import type { Address } from "../http/server.js";
import { dataFolder, wholeNumber, withStore } from "./options.js";
import { print } from "./output.js";

export function serveCommand(program: Command): void {
  withAddress(program.command("serve"))
    .description("serve the pages, the API and the widgets")
    .action((address: Address, command: Command) => serve(command, address));
}

export function withAddress(command: Command): Command {
  const port = new Option("--port <n>", "the port to listen on").env("PORT").default(3000);
  return command
    .addOption(port.argParser(wholeNumber(0, 65_535)))
    .option("--host <address>", "the address to listen on", "127.0.0.1");
}

export async function serve(command: Command, address: Address): Promise<void> {
  const { default: express } = await import("express");
  const { listen, stopListening } = await import("../http/server.js");
  const { createPlugin } = await import("../plugin.js");
  const { loadSettings } = await import("../settings/settings.js");
  const { trustedProxies } = await withStore(command, loadSettings);
  const plugin = await createPlugin({ data: dataFolder(command) });
  try {
    const app = express().disable("x-powered-by").set("trust proxy", trustedProxies).use(plugin.router);
    const { server, origin } = await listen(app, address);
    const stopped = once(stopSignal(), "abort");
    await print(`Scholarmatch is ready at ${origin}/`);
    await stopped;
    await stopListening(server);
  } finally {
    await plugin.close();
  }
}

/** Aborts on the first Ctrl-C or SIGTERM; a second of the same kind ends the process at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  return stop.signal;
}
