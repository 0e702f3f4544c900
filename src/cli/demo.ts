import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import type { Address } from "../http/server.js";
import { runHarvest } from "./harvest.js";
import { dataFolder, withStore } from "./options.js";
import { print, tell } from "./output.js";
import { serve, stopSignal, withAddress } from "./serve.js";
import { printTraining } from "./train.js";

export function demoCommand(program: Command): void {
  withAddress(program.command("demo"))
    .description("harvest, train and serve in one go: a fictional university, or the repository at URL")
    .argument("[url]", "a real repository, whose records are kept in the data folder")
    .action((url: string | undefined, address: Address, command: Command) =>
      url === undefined ? showUniversity(command, address) : showRepository(command, url, address),
    );
}

async function showUniversity(command: Command, address: Address): Promise<void> {
  const { startDemo } = await import("../demo/run.js");
  const stop = stopSignal();
  const stopped = once(stop, "abort");
  const isTemporary = command.getOptionValueSourceWithGlobals("data") === "default";
  const data = isTemporary ? await mkdtemp(join(tmpdir(), "scholarmatch-demo-")) : dataFolder(command);
  try {
    const demo = await startDemo(data, address, {
      harvest: (store, url) => runHarvest(store, { url, signal: stop }),
      train: async (plugin) => printTraining(await plugin.train()),
    });
    await print(`The demo is ready at ${demo.origin}/`);
    await print(demo.consoleAdvice);
    await stopped;
    await demo.stop();
  } finally {
    if (isTemporary) await rm(data, { recursive: true, force: true });
  }
}

async function showRepository(command: Command, url: string, address: Address): Promise<void> {
  const { train } = await import("../training/train.js");
  const { loadSettings } = await import("../settings/settings.js");
  await withStore(command, async (store) => {
    await runHarvest(store, { url });
    await printTraining(await train(store, dataFolder(command), await loadSettings(store), {}, tell));
  });
  await serve(command, address);
}
