import { once } from "node:events";
import type { Command } from "commander";
import { dataFolder, withStore } from "./options.js";
import { print } from "./output.js";
import { stopSignal } from "./serve.js";

export function workerCommand(program: Command): void {
  program
    .command("worker")
    .description("run jobs and keep the schedule, for servers started with --no-worker")
    .action(async (_options, command: Command) => {
      const { Worker } = await import("../jobs/worker.js");
      const { standardLogger } = await import("../common/log.js");
      const stopped = once(stopSignal(), "abort");
      await withStore(command, async (store) => {
        const worker = new Worker({ store, dataFolder: dataFolder(command), log: standardLogger() });
        // A worker's own timers leave a process free to end.
        const alive = setInterval(() => undefined, 2 ** 30);
        worker.start();
        await print("The worker is ready.");
        await stopped;
        clearInterval(alive);
        await worker.stop();
      });
    });
}
