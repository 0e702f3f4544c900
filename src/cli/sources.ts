import type { Command } from "commander";
import { count } from "../common/words.js";
import type { Source } from "../store/sources.js";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { withStore, withWholeCorpus } from "./options.js";
import { minuteOf, print, printLines, printTable, tell } from "./output.js";

export function sourcesCommand(program: Command): void {
  const sources = program.command("sources").description("list and remove harvested sources");

  sources
    .command("list", { isDefault: true })
    .description("show each source and how its latest harvest went")
    .action(() => withStore(sources, list));
  sources
    .command("remove <source>")
    .description("forget a source, given by number or address, and delete its works")
    .action((source: string) => withWholeCorpus(sources, (store) => remove(store, source)));
}

async function list(store: Store): Promise<void> {
  const { countWorks, listSources } = await import("../store/sources.js");
  const sources = await listSources(store);
  if (sources.length === 0) {
    tell("There is no source yet; add one with `scholarmatch harvest URL`.");
    return;
  }

  const rows = [["Source", "Name", "Address", "Set", "Platform", "Format", "Works", "Harvested (UTC)"]];
  for (const source of sources) {
    const { id, name, url, set = "", platform, prefix } = source;
    const works = (await countWorks(store, id)).toLocaleString("en");
    rows.push([String(id), name, url, set, platform, prefix, works, harvested(source)]);
  }
  await printTable(rows);
  for (const { id, lastError } of sources) {
    if (lastError) await printLines([`The latest harvest of source ${id} is incomplete: ${lastError}`]);
  }
}

function harvested({ lastHarvest }: Source): string {
  return lastHarvest ? minuteOf(lastHarvest) : "never to the end";
}

async function remove(store: Store, idOrUrl: string): Promise<void> {
  const { settleIdentity } = await import("../corpus/identity/settle.js");
  const { findSource, removeSource } = await import("../store/sources.js");
  const { id, url } = await findSource(store, idOrUrl);
  const works = await removeSource(store, id);
  await settleIdentity(store);
  await print(
    await logCommand(store, "Sources", `Removed source ${id} (${url}) and its ${count(works, "work")}.`),
  );
}
