import { Bundles, folderOf, type Bundle, type BundledModel, type Warn } from "../bundles/bundles.js";
import { filesOf } from "../bundles/files.js";
import { saveIndex } from "../bundles/work-index.js";
import { ScholarmatchError } from "../common/errors.js";
import { settleIdentity } from "../corpus/identity/settle.js";
import { countReal } from "../corpus/statements.js";
import type { CorpusView } from "../corpus/view.js";
import type { JobContext } from "../jobs/context.js";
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
import { trainingInputs } from "./inputs.js";
import type { TrainingOptions, TrainingReport } from "./options.js";
import { release } from "./release.js";
import { trainingView } from "./view.js";

interface Choice {
  task: TaskName;
  method: string;
}

/** The page of research communities is drawn from this model, whichever method answers for its task. */
const COMMUNITIES: Choice = { task: "authors", method: "acttm" };

type Skipped = TrainingReport["skipped"];

/** Trains every chosen task that the data supports, and puts the models into service together. */
export async function train(
  store: Store,
  dataFolder: string,
  settings: Settings,
  options: TrainingOptions,
  warn: Warn,
  progress: JobContext["progress"] = () => undefined,
): Promise<TrainingReport> {
  const asked = choose(options, settings);
  const bundles = new Bundles(store, dataFolder);
  const isWhole = options.only === undefined && options.method === undefined;
  let inputs = isWhole ? await trainingInputs(store, settings) : undefined;
  progress("Matching names");
  await settleIdentity(store);
  progress("Reading the works");
  const view = await trainingView(store, settings, { dataFolder, progress, warn });
  // An encoder that could not be had is tried again by the next scheduled run.
  if (settings["encoder.model"] && !view.embeddings) inputs = undefined;
  const chosen = options.method === undefined ? asked.map((each) => orBlend(each, view, warn)) : asked;
  const extras = isWhole && !chosen.map(folderOf).includes(folderOf(COMMUNITIES)) ? [COMMUNITIES] : [];
  const all = [...chosen, ...extras.filter((each) => !obstacleTo(each, view))];
  const { skipped, ...fresh } = await trainModels(view, all, await storeId(store), progress);

  progress("Saving the models");
  const attempted = new Set([...asked, ...chosen, ...extras].map(folderOf));
  const heldBack = await release(store, bundles, { fresh: { ...fresh, inputs }, attempted }, options, warn);
  const trained = fresh.models.map(({ task, method, works, candidates, assessment }) => {
    return { task, method, works, candidates, assessment };
  });
  return { trained, skipped, heldBack };
}

/** A method named without a task is trained for every task that has it. */
function choose({ only, method }: TrainingOptions, settings: Settings): Choice[] {
  const tasks = only === undefined ? TASK_NAMES : [checkTask(only)];
  const offering = tasks.filter((task) => method !== undefined && Object.hasOwn(TASKS[task].methods, method));
  return (offering.length > 0 ? offering : tasks).map((task) => ({
    task,
    method: checkMethod(task, method ?? chosenMethod(task, settings)),
  }));
}

/** A setting that the data cannot bear out does not leave its task without a model. */
function orBlend({ task, method }: Choice, view: CorpusView, warn: Warn): Choice {
  const obstacle = !TASKS[task].obstacle(view) && TASKS[task].methods[method]!.obstacle?.(view);
  if (!obstacle) return { task, method };
  warn(`The blend is trained for ${task} instead of ${method}, because ${obstacle}.`);
  return { task, method: "blend" };
}

function obstacleTo({ task, method }: Choice, view: CorpusView): string | undefined {
  return TASKS[task].obstacle(view) ?? TASKS[task].methods[method]!.obstacle?.(view);
}

async function trainModels(
  view: CorpusView,
  chosen: Choice[],
  store: number,
  progress: JobContext["progress"],
): Promise<Bundle & { skipped: Skipped }> {
  if (view.vectors.width === 0) {
    throw new ScholarmatchError(
      "There are no works to learn from; harvest a repository or import a file first.",
    );
  }
  const { folder: index, files } = await saveIndex(view);
  const models: BundledModel[] = [];
  const skipped: Skipped = [];
  for (const [done, { task, method }] of chosen.entries()) {
    const reason = obstacleTo({ task, method }, view);
    if (reason) {
      skipped.push({ task, reason });
      continue;
    }
    progress(`Training ${task}`, done, chosen.length);
    const { candidates, works, parts, assessment } = await trainOnce(TASKS[task].methods[method]!, view);
    for (const file of filesOf(folderOf({ task, method }), { ...parts, candidates })) files.set(...file);
    const measures = { works, candidates: countReal(candidates), assessment, latestYear: view.latestYear };
    models.push({ task, method, ...measures, index, store, trained: new Date().toISOString() });
  }
  if (models.length > 0) return { models, files, skipped };
  const reasons = skipped.map(({ task, reason }) => `${task}: ${reason}`).join("; ");
  throw new ScholarmatchError(
    `Nothing was trained (${reasons}); \`scholarmatch status\` says what to change.`,
  );
}
