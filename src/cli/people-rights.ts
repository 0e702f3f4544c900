import type { Command } from "commander";
import { ScholarmatchError } from "../common/errors.js";
import { count, oneOf } from "../common/words.js";
import { publicId, type EntityRecord } from "../corpus/identity/entity.js";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { dataFolder, withWholeCorpus } from "./options.js";
import { print, printLines, tell } from "./output.js";

type Edits = typeof import("../office/edits.js");

/** The subcommands of `people` that answer what a person may ask for. */
export function rightsCommands(people: Command): void {
  people
    .command("export <id>")
    .description("write out all that is held about one person, as JSON")
    .action((id: string) => withPerson(people, id, exportPerson));
  people
    .command("opt-out <id>")
    .description("show a person nowhere, from now on")
    .action((id: string) =>
      edit(people, id, "has opted out", (store, person, { optOut }) => optOut(store, person.id)),
    );
  people
    .command("opt-in <id>")
    .description("lift an opt-out")
    .action((id: string) =>
      edit(people, id, "may be shown", (store, person, { optIn }) => optIn(store, person.id)),
    );
  people
    .command("hide <id> [spellings...]")
    .description("hide just these spellings, such as a former name; with none, show them all again")
    .action((id: string, spellings: string[]) =>
      edit(people, id, `has ${count(spellings.length, "hidden spelling")}`, (store, person, { hideNames }) =>
        hideNames(store, person, spellings),
      ),
    );
  people
    .command("erase <id>")
    .description("remove a person for good, keep them out of later harvests, and replace all the models")
    .option("--yes", "confirm it, since it cannot be undone")
    .action((id: string, { yes }: { yes?: boolean }) => erase(people, id, yes));
}

async function exportPerson(store: Store, person: EntityRecord): Promise<void> {
  const { dossierOf } = await import("../office/dossier.js");
  const dossier = await dossierOf(store, person);
  await logCommand(store, "People", `Exported all that is held about ${person.name} (${publicId(person)}).`);
  await print(dossier);
}

async function edit(
  command: Command,
  id: string,
  outcome: string,
  make: (store: Store, person: EntityRecord, edits: Edits) => Promise<void>,
): Promise<void> {
  const edits = await import("../office/edits.js");
  await withPerson(command, id, async (store, person) => {
    await make(store, person, edits);
    await printLines([await logCommand(store, "People", `${person.name} (${publicId(person)}) ${outcome}.`)]);
  });
}

async function erase(command: Command, id: string, isConfirmed = false): Promise<void> {
  const { run } = await import("../jobs/kinds/erase.js");
  const { loadSettings } = await import("../settings/settings.js");
  if (!isConfirmed) {
    const { name, workCount } = await withPerson(command, id, (_, person) => Promise.resolve(person));
    throw new ScholarmatchError(
      `This would erase ${name} from ${count(workCount, "work")} and all else, and cannot be undone; add --yes to go ahead.`,
    );
  }
  // The id is not looked up here, so that an erasure which was interrupted can be run again.
  if (!/^p\d{1,9}$/.test(id))
    throw new ScholarmatchError(`${id} is not a person's id; "people search NAME" shows the ids.`);
  await withWholeCorpus(command, async (store) => {
    const context = { store, dataFolder: dataFolder(command), settings: await loadSettings(store) };
    const { summary } = await run(
      { ...context, warn: tell, progress: () => undefined },
      { person: Number(id.slice(1)) },
    );
    await logCommand(store, "People", `Erased ${id}.`);
    await print(summary);
  });
}

async function withPerson<T>(
  command: Command,
  id: string,
  work: (store: Store, person: EntityRecord) => Promise<T>,
): Promise<T> {
  const { settleIdentity } = await import("../corpus/identity/settle.js");
  const { doubtsAbout } = await import("../office/dossier.js");
  const { findPerson } = await import("../office/edits.js");
  return withWholeCorpus(command, async (store) => {
    await settleIdentity(store);
    const person = await findPerson(store, id);
    const others = await doubtsAbout(store, person);
    if (others.length > 0)
      tell(`${id} may be the same person as ${oneOf(others)}; if so, "people merge" makes this cover both.`);
    return work(store, person);
  });
}
