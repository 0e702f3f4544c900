import type { Warn } from "../../bundles/bundles.js";
import { QueryError } from "../../common/errors.js";
import { isObject } from "../../common/json.js";
import type { TaskName } from "../../recommenders/tasks.js";
import type { JsonLine } from "../../sources/files/json/lines.js";
import type { Store } from "../../store/store.js";
import { recommend } from "../recommend.js";
import { Models } from "../serving/models.js";
import { Site } from "../serving/site.js";
import type { Answer, Query } from "../types.js";

export interface Order {
  dataFolder: string;
  task: TaskName;
  /** What a line's own fields are laid over. */
  defaults: Query;
}

export interface Reply {
  /** The answer, as one line of JSON. */
  json: string;
  /** What was wrong with the line, if anything. */
  refusal?: string;
}

export type Ask = (query: unknown) => Promise<Answer>;

/** Loads one task's models and the site as they are now. Unlike a `Service`, it follows no later change. */
export async function openTask(store: Store, { dataFolder, task }: Order, warn: Warn): Promise<Ask> {
  const models = new Models(store, dataFolder, warn, task);
  await models.refresh();
  const site = await Site.open(store);
  return (query) => recommend(site, models, task, query);
}

/** A bad line gets an empty answer with the reason, so that answers stay in step with queries. */
export async function replyTo(entry: JsonLine, { defaults }: Order, ask: Ask): Promise<Reply> {
  try {
    if ("problem" in entry) throw new QueryError(entry.problem);
    const query = isObject(entry.value) ? { ...defaults, ...entry.value } : entry.value;
    return { json: JSON.stringify(await ask(query)) };
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const json = JSON.stringify({ results: [], confidence: "low", reason: error.message });
    return { json, refusal: `Line ${entry.line}: ${error.message}` };
  }
}
