import { setImmediate } from "node:timers/promises";
import { fileAhead } from "../../corpus/catalogue/lookups.js";
import { censusOf } from "../../policy/census.js";
import { TASK_NAMES, type TaskName } from "../../recommenders/tasks.js";
import { LIMITS } from "../query/limits.js";
import { recommend } from "../recommend.js";
import type { Models } from "./models.js";
import { currentOffer } from "./offers.js";
import type { Site } from "./site.js";

/** A first answer of these builds more than its offer. */
const ASKED_BY_TEXT: TaskName[] = ["venues", "supervisors"];

/** Works out something that is kept for as long as the gate and the models are. */
export type WarmingStep = () => unknown;

/** After a start or a change, does between requests what the next visitors would otherwise wait for. */
export class Warmer {
  private readonly added: WarmingStep[] = [];
  private seen: unknown[] = [];
  private isWarm = false;

  constructor(
    private readonly site: Site,
    private readonly models: Models,
    private readonly stop: AbortSignal,
  ) {}

  add(...steps: WarmingStep[]): void {
    this.added.push(...steps);
    this.isWarm = false;
  }

  /** To be called again and again. It waits for one call without a change, since a harvest brings many in a row. */
  readonly warm = async (): Promise<void> => {
    await fileAhead(this.site.gate.catalogue.lookups, this.stop);
    if (this.noteChange() || this.isWarm) return;
    // Set first, so that a step which fails is not tried again until the next change.
    this.isWarm = true;
    for (const step of this.steps()) {
      if (this.stop.aborted || this.noteChange()) return;
      await step();
      await setImmediate();
    }
  };

  /** Says whether the gate or a model has changed since the last call. */
  private noteChange(): boolean {
    const { site, models, seen } = this;
    this.seen = [site.gate, ...TASK_NAMES.map((task) => models.inService(task, site.settings))];
    const hasChanged = this.seen.some((each, at) => each !== seen[at]);
    if (hasChanged) this.isWarm = false;
    return hasChanged;
  }

  private *steps(): Generator<WarmingStep> {
    const { site, models } = this;
    yield () => censusOf(site.gate);
    for (const task of TASK_NAMES) {
      const loaded = models.inService(task, site.settings);
      if (!loaded) continue;
      yield () => loaded.index.text.read({}, []);
      yield () => currentOffer(site, loaded);
      if (!ASKED_BY_TEXT.includes(task)) continue;
      const title = currentOffer(site, loaded).works.findLast(Boolean)?.title.slice(0, LIMITS.title);
      yield () => recommend(site, models, task, { title });
    }
    yield* this.added;
  }
}
