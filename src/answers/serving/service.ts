import type { Logger } from "../../common/log.js";
import { poll } from "../../common/poll.js";
import type { TaskName } from "../../recommenders/tasks.js";
import { closeStore, openStore, overlooksDatabaseUrl } from "../../store/store.js";
import { recommend } from "../recommend.js";
import type { Answer } from "../types.js";
import { Models } from "./models.js";
import { Site } from "./site.js";
import { Usage } from "./usage.js";
import { Warmer } from "./warmer.js";

const POLL_MS = 500;
const SAVE_USAGE_MS = 10_000;

/** Answers queries for as long as it is open, and keeps up with what other processes do to the data folder. */
export class Service {
  readonly usage: Usage;
  readonly warmer: Warmer;
  private readonly closing = new AbortController();
  private readonly following: Promise<void>[];

  private constructor(
    readonly site: Site,
    readonly models: Models,
    readonly log: Logger,
    readonly dataFolder: string,
  ) {
    this.usage = new Usage(site.store);
    this.warmer = new Warmer(site, models, this.closed);
    const repeat = (step: () => Promise<unknown>, pauseMs: number, failing: string): Promise<void> =>
      poll(step, pauseMs, this.closed, (cause) => log.error(`${failing}: ${cause}`));
    // Apart, so that loading a large bundle never holds up a deletion.
    this.following = [
      repeat(site.refresh, POLL_MS, "The store cannot be read"),
      repeat(models.refresh, POLL_MS, "The models cannot be loaded"),
      repeat(() => models.encoderFor(site.settings), POLL_MS, "The encoder cannot be loaded"),
      repeat(this.warmer.warm, POLL_MS, "Answers cannot be prepared"),
      repeat(this.usage.save, SAVE_USAGE_MS, "Daily counts cannot be saved"),
    ];
  }

  static async open(dataFolder: string, log: Logger, overrides?: Record<string, unknown>): Promise<Service> {
    const store = await openStore(dataFolder);
    try {
      if (await overlooksDatabaseUrl(store)) {
        log.warn(
          "The site is empty. If it is in DATABASE_URL, set SCHOLARMATCH_DATABASE_URL to that address.",
        );
      }
      const models = new Models(store, dataFolder, (message) => log.warn(message));
      // First, because so many bytes set off one garbage collection after another, and the catalogue makes each slow.
      await models.refresh();
      const site = await Site.open(store, overrides);
      return new Service(site, models, log, dataFolder);
    } catch (error) {
      await closeStore(store);
      throw error;
    }
  }

  get closed(): AbortSignal {
    return this.closing.signal;
  }

  async recommend(task: TaskName, query: unknown): Promise<Answer> {
    const answer = await recommend(this.site, this.models, task, query);
    if (answer.results.length > 0) this.usage.count(task, "shown");
    return answer;
  }

  /** Catches up now, without waiting for the next poll. */
  async refresh(): Promise<void> {
    await this.site.refresh();
    await this.models.refresh();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.following);
    await this.usage.save().catch(() => undefined);
    await this.models.close();
    await closeStore(this.site.store);
  }
}
