import { settleIdentity } from "../corpus/identity/settle.js";
import { ScholarmatchError } from "../errors.js";
import {
  checkMethod,
  checkTask,
  chosenMethod,
  TASK_NAMES,
  TASKS,
  type TaskName,
} from "../recommenders/tasks.js";
import { trainOnce } from "../recommenders/trials.js";
import type { Settings } from "../settings/manifest.js";
import { storeId, type Store } from "../store/store.js";
import { saveIndex } from "./bundled-index.js";
import { folderOf, publishBundle, type BundledModel, type Warn } from "./bundles.js";
import { filesOf } from "./parts.js";
import { trainingView } from "./training-view.js";
import type { TrainingOptions, TrainingReport } from "./training.js";

/** Trains every chosen task that the data supports, and puts the models into service together. */
export async function train(
  store: Store,
  dataFolder: string,
  settings: Settings,
  options: TrainingOptions,
  warn: Warn,
): Promise<TrainingReport> {
  const chosen = choose(options, settings);
  await settleIdentity(store);
  const view = await trainingView(store, settings);
  if (view.vectors.width === 0) {
    throw new ScholarmatchError(
      "There are no works to learn from; harvest a repository or import a file first.",
    );
  }

  const { folder: index, files } = saveIndex(view);
  const ownStore = await storeId(store);
  const models: (BundledModel & TrainingReport["trained"][number])[] = [];
  const skipped: TrainingReport["skipped"] = [];
  for (const { task, method } of chosen) {
    const reason = TASKS[task].obstacle(view) ?? TASKS[task].methods[method]!.obstacle?.(view);
    if (reason) {
      skipped.push({ task, reason });
      continue;
    }
    const { candidates, works, parts, assessment } = await trainOnce(TASKS[task].methods[method]!, view);
    for (const file of filesOf(folderOf({ task, method }), { ...parts, candidates })) files.set(...file);
    models.push({
      task,
      method,
      works,
      candidates: candidates.length,
      assessment,
      index,
      store: ownStore,
      trained: new Date().toISOString(),
    });
  }
  if (models.length === 0) {
    const reasons = skipped.map(({ task, reason }) => `${task}: ${reason}`).join("; ");
    throw new ScholarmatchError(
      `Nothing was trained (${reasons}); \`scholarmatch status\` says what to change.`,
    );
  }

  const replaced = new Set(chosen.map(folderOf));
  const keeps = (model: BundledModel): boolean => model.store === ownStore && !replaced.has(folderOf(model));
  await publishBundle(dataFolder, { models, files }, keeps, warn);
  return {
    trained: models.map(({ task, method, works, candidates, assessment }) => ({
      task,
      method,
      works,
      candidates,
      assessment,
    })),
    skipped,
  };
}

/** A method named without a task is trained for every task that has it. */
function choose({ only, method }: TrainingOptions, settings: Settings): { task: TaskName; method: string }[] {
  const tasks = only === undefined ? TASK_NAMES : [checkTask(only)];
  const offering = tasks.filter((task) => method !== undefined && Object.hasOwn(TASKS[task].methods, method));
  return (offering.length > 0 ? offering : tasks).map((task) => ({
    task,
    method: checkMethod(task, method ?? chosenMethod(task, settings)),
  }));
}
