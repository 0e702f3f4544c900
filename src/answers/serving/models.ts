import { Bundles, folderOf, type Bundle, type BundledModel, type Warn } from "../../bundles/bundles.js";
import { partsOf } from "../../bundles/files.js";
import { loadIndex, type WorkIndex } from "../../bundles/work-index.js";
import { distinct } from "../../common/collections.js";
import { NoModelError } from "../../common/errors.js";
import { inTurn } from "../../common/in-turn.js";
import type { Model } from "../../recommenders/contract.js";
import { chosenMethod, isTaskName, TASKS, type TaskName } from "../../recommenders/tasks.js";
import type { Settings } from "../../settings/manifest.js";
import type { Store } from "../../store/store.js";
import type { Encoder } from "../../text/encoder/encoder.js";
import { QueryEncoder } from "./query-encoder.js";

export interface LoadedModel extends Omit<BundledModel, "index" | "candidates"> {
  task: TaskName;
  model: Model;
  index: WorkIndex;
  candidates: Int32Array;
  /** The answers that it is working on, which must end before it is closed. */
  running: Set<Promise<unknown>>;
}

/** The bundle in service. A new one is loaded beside it and then takes its place whole. */
export class Models {
  readonly bundles: Bundles;
  private readonly encoder: QueryEncoder;
  private loaded = new Map<string, LoadedModel>();
  private stampSeen?: string;

  /** With `only`, the other tasks' models stay on disk. */
  constructor(
    store: Store,
    dataFolder: string,
    private readonly warn: Warn,
    private readonly only?: TaskName,
  ) {
    this.bundles = new Bundles(store, dataFolder);
    this.encoder = new QueryEncoder(dataFolder, warn);
  }

  /** Whether what has been trained, if anything, is loaded. */
  get ready(): boolean {
    return this.stampSeen === undefined || this.loaded.size > 0;
  }

  has(task: TaskName, method: string): boolean {
    return this.loaded.has(folderOf({ task, method }));
  }

  /** The method that the settings choose or, until that has been trained, the first that has. */
  methodInService(task: TaskName, settings: Settings): string {
    const chosen = chosenMethod(task, settings);
    return [chosen, ...Object.keys(TASKS[task].methods)].find((method) => this.has(task, method)) ?? chosen;
  }

  inService(task: TaskName, settings: Settings): LoadedModel | undefined {
    return this.loaded.get(folderOf({ task, method: this.methodInService(task, settings) }));
  }

  /** The encoder, if the settings name one, some model was trained with one, and it is ready. */
  encoderFor(settings: Settings): Promise<Encoder | undefined> {
    const trainedWith = distinct(
      [...this.loaded.values()].map(({ index }) => index.space?.saved.encoder.fingerprint),
    );
    return this.encoder.current(settings["encoder.model"], trainedWith);
  }

  async use<T>(task: TaskName, method: string, work: (model: LoadedModel) => Promise<T>): Promise<T> {
    const loaded = this.loaded.get(folderOf({ task, method }));
    if (!loaded)
      throw new NoModelError(
        `There is no ${method} model for ${task} yet; \`scholarmatch train --only ${task} --method ${method}\` makes one, or says why it cannot.`,
      );
    const answer = work(loaded);
    loaded.running.add(answer);
    return answer.finally(() => loaded.running.delete(answer));
  }

  readonly refresh = inTurn(async () => {
    const stamp = await this.bundles.stamp();
    if (stamp === this.stampSeen) return;
    const bundle = await this.bundles.read(({ task }) => task === (this.only ?? task), this.warn);
    this.stampSeen = stamp;
    if (bundle) await this.swap(await load(bundle));
    // What was purged must stop answering. What was only damaged on disk may go on.
    else if (stamp === undefined) await this.swap(new Map());
  });

  async close(): Promise<void> {
    await this.swap(new Map());
    await this.encoder.close();
  }

  private async swap(next: Map<string, LoadedModel>): Promise<void> {
    const retired = this.loaded;
    this.loaded = next;
    for (const { model, running } of retired.values()) {
      await Promise.allSettled(running);
      await model.close?.();
    }
  }
}

async function load({ models, files }: Bundle): Promise<Map<string, LoadedModel>> {
  const indexes = new Map<string, WorkIndex>();
  const loaded = new Map<string, LoadedModel>();
  for (const bundled of models) {
    const { task } = bundled;
    if (!isTaskName(task)) continue;
    const { candidates, ...parts } = partsOf(folderOf(bundled), files);
    const model = await TASKS[task].methods[bundled.method]?.load(parts);
    if (!model) continue;
    const index = indexes.get(bundled.index) ?? loadIndex(bundled.index, files);
    indexes.set(bundled.index, index);
    const whole = {
      ...bundled,
      task,
      model,
      index,
      candidates: candidates as Int32Array,
      running: new Set<Promise<unknown>>(),
    };
    loaded.set(folderOf(bundled), whole);
    // A blend's members answer under their own names, and are closed with it.
    for (const [method, member] of model.members ?? []) {
      const alone = { score: member.model.score.bind(member.model) };
      const folder = folderOf({ task, method });
      if (!loaded.has(folder))
        loaded.set(folder, { ...whole, method, candidates: member.candidates, model: alone });
    }
  }
  return loaded;
}
