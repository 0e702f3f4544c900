import type { Command } from "commander";
import { LIMITS } from "../answers/query/limits.js";
import type { Answer, Query } from "../answers/types.js";
import { QueryError, ScholarmatchError } from "../common/errors.js";
import { isObject } from "../common/json.js";
import { count } from "../common/words.js";
import { dataFolder, wholeNumber, withStore } from "./options.js";
import { clip, print, printTable, tell } from "./output.js";

interface Options extends Query {
  batch?: string;
  json?: boolean;
}

const SUBJECT_FIELDS = [
  ...(["title", "abstract", "keywords", "work", "authors", "references"] as const),
  ...(["author", "history", "reader"] as const),
];

type Ask = (query: unknown) => Promise<Answer>;

export function recommendCommand(program: Command): void {
  program
    .command("recommend")
    .description("answer one query, or a file of them")
    .argument("<task>", "venues, author-venues, supervisors, related, papers or authors")
    .option("--title <text>", "the draft's title")
    .option("--abstract <text>", "its abstract")
    .option("--keywords <keyword...>", "its keywords")
    .option("--language <code>", "its language, if the text is too short to tell")
    .option("--authors <name...>", "for venues: its authors")
    .option("--references <reference...>", "for venues: what it cites")
    .option("--author <name>", "for author-venues: a name, ORCID or person id")
    .option("--history <id...>", "for papers and authors: the works read, oldest first")
    .option("--reader <token>", "for papers and authors: a reader's token")
    .option("--work <id>", "for related: a source id, handle, DOI or URL")
    .option("--batch <file>", "JSON Lines of queries, or - for standard input; one answer a line")
    .option("--limit <n>", "how many results (default: 10)", wholeNumber(1, LIMITS.results))
    .option("--method <name>", "a method instead of the default")
    .option("--json", "print the whole answer as JSON")
    .action(run);
}

async function run(name: string, { batch, json, ...query }: Options, command: Command): Promise<void> {
  const { checkMethod, checkTask } = await import("../recommenders/tasks.js");
  const { Models } = await import("../answers/serving/models.js");
  const { recommend } = await import("../answers/recommend.js");
  const { Site } = await import("../answers/serving/site.js");
  const task = checkTask(name);
  if (query.method !== undefined) checkMethod(task, query.method);
  const hasSubject = SUBJECT_FIELDS.some((field) => [query[field] ?? []].flat().join("").trim());
  if (hasSubject === (batch !== undefined)) {
    throw new ScholarmatchError(
      hasSubject
        ? "Give either one query or --batch, not both."
        : "The query is empty; give --title, --abstract, --keywords, --work, --author or --history, or a file of queries with --batch.",
    );
  }

  await withStore(command, async (store) => {
    const models = new Models(store, dataFolder(command), tell, task);
    await models.refresh();
    const site = await Site.open(store);
    const ask: Ask = (each) => recommend(site, models, task, each);
    if (batch !== undefined) await answerBatch(batch, query, ask);
    else if (json) await print(JSON.stringify(await ask(query)));
    else await printAnswer(await ask(query));
  });
}

/** A bad line gets an empty answer with the reason, so that answers stay in step with queries. */
async function answerBatch(file: string, defaults: Query, ask: Ask): Promise<void> {
  const { readJsonLines } = await import("../sources/files/json/lines.js");
  let refused = 0;
  for await (const entry of readJsonLines(file)) {
    try {
      if ("problem" in entry) throw new QueryError(entry.problem);
      const query = isObject(entry.value) ? { ...defaults, ...entry.value } : entry.value;
      await print(JSON.stringify(await ask(query)));
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      refused++;
      tell(`Line ${entry.line}: ${error.message}`);
      await print(JSON.stringify({ results: [], confidence: "low", reason: error.message }));
    }
  }
  if (refused > 0) {
    throw new ScholarmatchError(
      `${count(refused, "query", "queries")} could not be read; mend the lines named above.`,
    );
  }
}

async function printAnswer({ results, reason }: Answer): Promise<void> {
  if (results.length > 0) {
    await printTable([
      ["#", "Score", ...(results[0]!.sourceId ? ["Title", "Id"] : ["Name", "Closest work"])],
      ...results.map(({ score, name, sourceId, evidence }, at) => [
        at + 1,
        score.toFixed(3),
        clip(name),
        sourceId ?? clip(evidence[0]?.name ?? ""),
      ]),
    ]);
  }
  if (reason) tell(reason);
}
