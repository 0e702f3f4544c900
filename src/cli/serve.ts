import { once } from "node:events";
import { Option, type Command } from "commander";
import { messageOf } from "../common/errors.js";
import type { Address } from "../http/server.js";
import { dataFolder, wholeNumber } from "./options.js";
import { print } from "./output.js";

type ServeOptions = Address & { worker?: boolean };

export function serveCommand(program: Command): void {
  withAddress(program.command("serve"))
    .description("serve the pages, the API, the widgets and the console, and keep the schedule")
    .option("--no-worker", "leave jobs and the schedule to `scholarmatch worker`")
    .action((options: ServeOptions, command: Command) => serve(command, options));
}

export function withAddress(command: Command): Command {
  const port = new Option("--port <n>", "the port to listen on").env("PORT").default(3000);
  return command
    .addOption(port.argParser(wholeNumber(0, 65_535)))
    .option("--host <address>", "the address to listen on", "127.0.0.1");
}

export async function serve(command: Command, { worker, ...address }: ServeOptions): Promise<void> {
  const { listen, stopListening } = await import("../http/server.js");
  const { invitation } = await import("../http/admin/login/setup-link.js");
  const { standardLogger } = await import("../common/log.js");
  const { createPlugin } = await import("../plugin.js");
  const { SLOW_GROWTH } = await import("../jobs/heap.js");
  const { setFlagsFromString } = await import("node:v8");
  const logger = standardLogger();
  const plugin = await createPlugin({ data: dataFolder(command), logger, worker, logSetupLink: false });
  setFlagsFromString(SLOW_GROWTH);
  try {
    const { server, origin } = await listen(plugin.router, address);
    const stopped = once(stopSignal(), "abort");
    await print(`Scholarmatch is ready at ${origin}/`);
    logger.info?.({ origin }, "Serving");
    // On a full disk no link can be made, and that is no reason not to answer.
    const link = await plugin.setupLink(origin).catch((error: unknown) => logger.error(messageOf(error)));
    if (link) await print(invitation(link));
    await stopped;
    logger.info?.({ origin }, "Stopping");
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
