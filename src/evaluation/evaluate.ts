import { count } from "../common/words.js";
import { foldAt, foldsOf, type Fold } from "../corpus/folds.js";
import { settleIdentity } from "../corpus/identity/settle.js";
import { isStatement } from "../corpus/statements.js";
import type { CorpusView } from "../corpus/view.js";
import { allWorks } from "../recommenders/membership.js";
import { checkMethod, checkTask, TASK_NAMES, TASKS, type TaskName } from "../recommenders/tasks.js";
import { answerable } from "../recommenders/trials.js";
import type { Settings } from "../settings/manifest.js";
import type { Store } from "../store/store.js";
import type { EmbeddingJob } from "../training/embed.js";
import { trainingView } from "../training/view.js";
import { authorVenueExperiments } from "./experiments/author-venues.js";
import { readingExperiments } from "./experiments/reading.js";
import { supervisorExperiments } from "./experiments/supervisors.js";
import { venueExperiments } from "./experiments/venues.js";
import { firstHitFigures, listFigures, retrievalFigures, type Figures, type Marked } from "./metrics.js";
import type { Report, Section } from "./report.js";
import { outcomesOf, type Experiment, type Trial } from "./trial.js";

const MOST_CASES = 2000;

const PLANS: Record<TaskName, { figuresOf: (all: Marked[]) => Figures; experiments: Experiment[] }> = {
  venues: { figuresOf: firstHitFigures, experiments: venueExperiments },
  "author-venues": { figuresOf: listFigures, experiments: authorVenueExperiments },
  supervisors: { figuresOf: firstHitFigures, experiments: supervisorExperiments },
  related: { figuresOf: retrievalFigures, experiments: [] },
  papers: { figuresOf: retrievalFigures, experiments: readingExperiments },
  authors: { figuresOf: retrievalFigures, experiments: [] },
};

export interface EvaluationOptions {
  /** One task instead of all. */
  task?: string;
  /** The first year of the future. By default the latest years, or without dates a random fifth. */
  year?: number;
  /** Only these methods, and none of the papers' further experiments. */
  methods?: string[];
}

export interface Evaluation {
  reports: Report[];
  skipped: { task: string; reason: string }[];
}

/** Every method beside its baselines, trained on the site's earlier works and asked about its later ones. */
export async function evaluate(
  store: Store,
  settings: Settings,
  options: EvaluationOptions,
  job: EmbeddingJob,
): Promise<Evaluation> {
  const onProgress = (step: string): void => job.progress(`Measuring ${step}`);
  const tasks = options.task === undefined ? TASK_NAMES : [checkTask(options.task)];
  for (const task of tasks) for (const method of options.methods ?? []) checkMethod(task, method);
  await settleIdentity(store);
  const view = await trainingView(store, settings, job);
  const fold = options.year === undefined ? foldsOf(view)[0]?.() : foldAt(view, options.year);

  const evaluation: Evaluation = { reports: [], skipped: [] };
  for (const task of tasks) {
    const trial = trialOf(task, view, fold);
    if (typeof trial === "string") evaluation.skipped.push({ task, reason: trial });
    else evaluation.reports.push(await reportOn({ ...trial, store, onProgress }, options.methods));
  }
  return evaluation;
}

/** The trial, or why there can be none. */
function trialOf(
  task: TaskName,
  view: CorpusView,
  fold?: Fold,
): Omit<Trial, "store" | "onProgress"> | string {
  const { vouchesFor } = TASKS[task];
  const obstacle = TASKS[task].obstacle(view);
  if (obstacle) return obstacle;
  if (!fold || fold.past.vectors.width === 0 || TASKS[task].obstacle(fold.past))
    return "too few works are left to learn from once the later ones are held out";
  const candidates = vouchesFor
    ? Int32Array.from(new Set(fold.past.works.flatMap(({ links }) => vouchesFor(links))))
    : allWorks(fold.past).candidates;
  const cases = answerable(TASKS[task].cases(fold), candidates, MOST_CASES);
  if (cases.length > 0) return { task, view, fold, cases, outcomes: new Map() };
  return task === "related" || task === "papers" || task === "authors"
    ? "there are neither citations nor reader events to tell a right answer by"
    : "no held-out work has an answer that the earlier works know";
}

async function reportOn(trial: Trial, only?: string[]): Promise<Report> {
  const { task, fold, cases, outcomes } = trial;
  const { figuresOf, experiments } = PLANS[task];
  const year = yearOf(fold);
  const split = year === undefined ? "a random part of the works" : `the works before ${year}`;
  const learned = fold.past.works.filter(({ key }) => !isStatement(key)).length;
  const notes = [
    `Trained on ${split} (${count(learned, "work")}) and asked ${count(cases.length, "case")} from the rest.`,
  ];
  const methods: Report["methods"] = {};
  for (const [name, method] of Object.entries(TASKS[task].methods)) {
    if (only && !only.includes(name)) continue;
    const obstacle = method.obstacle?.(fold.past);
    if (obstacle) {
      notes.push(`${name} cannot run: ${obstacle}.`);
      continue;
    }
    trial.onProgress(`${task}: ${name}`);
    outcomes.set(name, await outcomesOf(method, fold.past, cases));
    methods[name] = figuresOf(outcomes.get(name)!);
  }

  const sections = [comparison(methods, notes)];
  for (const experiment of only ? [] : experiments) sections.push(await experiment(trial));
  return {
    task,
    year,
    cases: cases.length,
    methods,
    notes: sections.flatMap((section) => section.notes ?? []),
    tables: sections.flatMap((section) => section.tables ?? []),
    charts: sections.flatMap((section) => section.charts ?? []),
  };
}

function comparison(methods: Report["methods"], notes: string[]): Partial<Section> {
  const [headline, ...others] = Object.keys(Object.values(methods)[0] ?? {});
  if (headline === undefined) return { notes };
  const labels = Object.keys(methods).sort((a, b) => methods[b]![headline]! - methods[a]![headline]!);
  const rows = labels.map((name) => [name, ...Object.values(methods[name]!)]);
  const series = [{ name: headline, values: labels.map((name) => methods[name]![headline]!) }];
  return {
    notes,
    tables: [{ title: "Methods", columns: ["Method", headline, ...others], rows }],
    charts: [
      { kind: "bar", title: `${headline} by method`, xLabel: "Method", yLabel: headline, labels, series },
    ],
  };
}

/** Nothing, if the split is not one of time. */
function yearOf({ past, later }: Fold): number | undefined {
  const first = later.reduce((least, { year = -Infinity }) => Math.min(least, year), Infinity);
  return Number.isFinite(first) && past.works.every(({ year = 0 }) => year < first) ? first : undefined;
}
