import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import { count } from "../common/words.js";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { dataFolder, withStore } from "./options.js";
import { print, tell } from "./output.js";

const USER = "the host's id for the reader";

export function readersCommand(program: Command): void {
  const readers = program.command("readers").description("export or erase what is stored of a reader");
  readers
    .command("export")
    .description("write a reader's events as JSON Lines")
    .argument("<user>", USER)
    .action(exportOne);
  readers
    .command("erase")
    .description("delete a reader's events, and train the models again without them")
    .argument("[user]", USER)
    .option("--all", "every reader's events")
    .action(erase);
  readers
    .command("token")
    .description("sign a reader token that is good for an hour")
    .argument("<user>", USER)
    .action(sign);
}

async function exportOne(user: string, _options: object, command: Command): Promise<void> {
  const { exportReader } = await import("../readers/rights.js");
  const events = await withStore(command, (store) => exportReader(store, user.trim()));
  if (events.length === 0) tell("No events are stored for this reader.");
  for (const event of events) await print(JSON.stringify(event));
}

async function erase(user: string | undefined, { all }: { all?: boolean }, command: Command): Promise<void> {
  if ((user === undefined) !== Boolean(all)) throw new ScholarmatchError("Name one reader, or give --all.");
  const { eraseReader } = await import("../readers/rights.js");
  const { eraseEvents } = await import("../store/events.js");
  await withStore(command, async (store) => {
    const erased = await (user === undefined
      ? eraseEvents(store, "everyone")
      : eraseReader(store, user.trim()));
    const what = `Erased ${count(erased, "event")}`;
    await logCommand(store, "Readers", `${what} of ${all ? "all readers" : "one reader"}.`);
    await print(`${what}.`);
    await forget(store, dataFolder(command));
  });
}

/** Through the queue, so that a training which is under way cannot bring the events back. */
async function forget(store: Store, dataFolder: string): Promise<void> {
  const { orderForgetting } = await import("../readers/rights.js");
  const { outcomeOf } = await import("../jobs/jobs.js");
  const { Worker } = await import("../jobs/worker.js");
  const job = await orderForgetting(store);
  if (job === undefined) return;
  tell("Training the models again without them.");
  await new Worker({ store, dataFolder, log: { warn: tell, error: () => undefined } }).drain();
  await outcomeOf(store, job);
  await print("The models were trained again, and the earlier ones deleted.");
}

async function sign(user: string, _options: object, command: Command): Promise<void> {
  const { signReaderToken } = await import("../readers/tokens.js");
  const { loadSettings } = await import("../settings/settings.js");
  await print(await signReaderToken(await withStore(command, loadSettings), user));
}
