import type { Command } from "commander";
import type { Bundles, BundleSummary } from "../bundles/bundles.js";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { dataFolder, wholeNumber, withStore } from "./options.js";
import { minuteOf, print, printTable } from "./output.js";

export function modelsCommand(program: Command): void {
  const models = program
    .command("models")
    .description("list the bundles of trained models that are kept")
    .action((_options, command: Command) => withBundles(command, list));
  models
    .command("use")
    .description("put a bundle into service: an earlier one, or one that was held back")
    .argument("<bundle>", "its number", wholeNumber(1, 2 ** 31 - 1))
    .action(async (id: number, _options, command: Command) => {
      await withBundles(command, async (bundles, store) => {
        await bundles.putInService(id);
        await logCommand(store, "Model history", `Put bundle ${id} into service.`);
      });
      await print(`Bundle ${id} is in service until the next training.`);
    });
}

async function withBundles(
  command: Command,
  work: (bundles: Bundles, store: Store) => Promise<void>,
): Promise<void> {
  const { Bundles } = await import("../bundles/bundles.js");
  await withStore(command, (store) => work(new Bundles(store, dataFolder(command)), store));
}

async function list(bundles: Bundles): Promise<void> {
  const history = await bundles.history();
  if (history.length === 0) return print("No model is trained yet; run `scholarmatch train`.");
  await printTable([
    ["Bundle", "Trained (UTC)", "Models", "State"],
    ...history.map((bundle) => [bundle.id, minuteOf(bundle.trained), modelsOf(bundle), stateOf(bundle)]),
  ]);
}

function modelsOf({ models }: BundleSummary): string {
  return models
    .map(
      ({ task, method, assessment }) =>
        `${task} (${method}${assessment ? `, ${assessment.value.toFixed(3)}` : ""})`,
    )
    .join(", ");
}

function stateOf({ inService, heldBack }: BundleSummary): string {
  if (inService) return "in service";
  return heldBack ? `held back (${heldBack})` : "";
}
