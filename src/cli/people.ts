import { Option, type Command } from "commander";
import { count } from "../common/words.js";
import { publicId, type EntityRecord } from "../corpus/identity/entity.js";
import type { Decision } from "../store/identity/decisions.js";
import type { Store } from "../store/store.js";
import { logCommand } from "./change-log.js";
import { wholeNumber, withStore, withWholeCorpus } from "./options.js";
import { clip, minuteOf, print, printLines, printTable, tell } from "./output.js";
import { rightsCommands } from "./people-rights.js";

type Decisions = typeof import("../corpus/identity/decisions.js");

export function peopleCommand(program: Command): void {
  const people = program.command("people").description("see and correct who is who, among people and venues");
  const limit = new Option("--limit <n>", "how many to list").argParser(wholeNumber(1, 100_000)).default(20);
  const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

  people
    .command("search <name...>")
    .description("find ids by part of a name, or by ORCID, authority key or ISSN")
    .addOption(limit)
    .action((words: string[], options: { limit: number }) => search(people, words.join(" "), options.limit));
  people
    .command("show <id>")
    .description("list the spellings, keys and works of one person or venue")
    .action((id: string) => show(people, id));
  people
    .command("review")
    .description("list the pairs that may be one")
    .addOption(limit)
    .action((options: { limit: number }) => review(people, options.limit));
  people
    .command("merge <id> <others...>")
    .description("make several people, or venues, one")
    .action((id: string, others: string[]) =>
      decide(people, (store, { merge }) => merge(store, [id, ...others])),
    );
  people
    .command("dismiss <id> <other>")
    .description("record that a pair is not one")
    .action((id: string, other: string) => decide(people, (store, { dismiss }) => dismiss(store, id, other)));
  people
    .command("split <id>")
    .description("move some spellings or works to a new person or venue")
    .option("--spelling <text>", "a spelling to move, with its later works (may be repeated)", repeatable)
    .option("--work <id>", "a work to move, by id, DOI, handle or URL (may be repeated)", repeatable)
    .action((id: string, { spelling, work }: { spelling?: string[]; work?: string[] }) =>
      decide(people, (store, { split }) => split(store, id, { spellings: spelling, works: work })),
    );
  people
    .command("rename <id> <name>")
    .description("set the name that is shown")
    .action((id: string, name: string) => decide(people, (store, { rename }) => rename(store, id, name)));
  people
    .command("undo")
    .argument("[number]", "the decision's number; by default the latest", wholeNumber(1, 1_000_000_000))
    .description("take back a decision")
    .action((number: number | undefined) => undo(people, number));
  people
    .command("history")
    .description("list the decisions")
    .action(() => history(people));
  rightsCommands(people);
}

async function search(command: Command, text: string, limit: number): Promise<void> {
  const { searchEntities } = await import("../corpus/identity/search.js");
  const found = await withIdentity(command, (store) => searchEntities(store, text, limit));
  if (found.length === 0) {
    tell(`No person or venue fits "${text}".`);
    return;
  }
  const others = ({ name, aliases }: EntityRecord): string =>
    aliases.filter((alias) => alias !== name).join(" / ");
  await printTable([
    ["Id", "Name", "Works", "Also spelled"],
    ...found.map((entity) => [publicId(entity), clip(entity.name), entity.workCount, clip(others(entity))]),
  ]);
}

async function show(command: Command, id: string): Promise<void> {
  const { appearancesOf, findEntity } = await import("../corpus/identity/directory.js");
  await withIdentity(command, async (store) => {
    const entity = await findEntity(store, id);
    const appearances = await appearancesOf(store, entity);
    appearances.sort((a, b) => (b.work.year ?? 0) - (a.work.year ?? 0));
    await printTable([
      [publicId(entity), entity.name],
      ...entity.aliases.map((alias) => ["Spelling", alias]),
      ...entity.identifiers.map((identifier) => ["Key", identifier]),
    ]);
    await print("");
    await printTable([
      ["Work", "Year", "As", "Department or venue", "Title"],
      ...appearances.map(({ work, spellings }) => [
        work.id,
        work.year ?? "",
        ...[spellings.join(" / "), work.department ?? work.venue ?? "", work.title].map(clip),
      ]),
    ]);
  });
}

async function review(command: Command, limit: number): Promise<void> {
  const { reviewQueue } = await import("../corpus/identity/directory.js");
  const { countDoubtfulPairs } = await import("../store/identity/entities.js");
  await withIdentity(command, async (store) => {
    const queue = await reviewQueue(store, limit);
    if (queue.length === 0) {
      tell("Nothing awaits review.");
      return;
    }
    const cells = (entity: EntityRecord): (string | number)[] => [
      publicId(entity),
      clip(entity.name),
      entity.workCount,
    ];
    await printTable([
      ["Id", "Name", "Works", "Id", "Name", "Works", "Why"],
      ...queue.map(({ pair, reason }) => [...pair.flatMap(cells), reason]),
    ]);
    const pairs = count(await countDoubtfulPairs(store), "pair");
    tell(`${queue.length} of ${pairs}. Settle one with "people merge ID ID" or "people dismiss ID ID".`);
  });
}

async function decide(
  command: Command,
  make: (store: Store, decisions: Decisions) => Promise<Decision>,
): Promise<void> {
  const decisions = await import("../corpus/identity/decisions.js");
  await withWholeCorpus(command, async (store) => {
    const { id, summary } = await make(store, decisions);
    await printLines([await logCommand(store, "Names", `${summary}.`)]);
    tell(`"people undo ${id}" takes this back.`);
  });
}

async function undo(command: Command, number: number | undefined): Promise<void> {
  const decisions = await import("../corpus/identity/decisions.js");
  await withWholeCorpus(command, async (store) => {
    const { id, summary } = await decisions.undo(store, number);
    await printLines([await logCommand(store, "Names", `Undid decision ${id}: ${summary}.`)]);
  });
}

async function history(command: Command): Promise<void> {
  const { readDecisions } = await import("../store/identity/decisions.js");
  const decisions = await withStore(command, readDecisions);
  if (decisions.length === 0) {
    tell("No decisions have been made.");
    return;
  }
  await printTable([
    ["Number", "Made (UTC)", "Undone", "Decision"],
    ...decisions.map(({ id, madeAt, undoneAt, summary }) => [
      id,
      minuteOf(madeAt),
      minuteOf(undoneAt ?? ""),
      summary,
    ]),
  ]);
}

/** As `withWholeCorpus`, once the people are up to date with the latest harvest. */
async function withIdentity<T>(command: Command, work: (store: Store) => Promise<T>): Promise<T> {
  const { settleIdentity } = await import("../corpus/identity/settle.js");
  return withWholeCorpus(command, (store) => settleIdentity(store).then(() => work(store)));
}
