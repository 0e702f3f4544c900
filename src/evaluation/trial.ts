import type { Fold } from "../corpus/folds.js";
import type { CorpusView } from "../corpus/view.js";
import { without } from "../math/scores.js";
import { topK } from "../math/top-k.js";
import type { Case, Method } from "../recommenders/contract.js";
import type { TaskName } from "../recommenders/tasks.js";
import { placesAmong, pose, rankerOf } from "../recommenders/trials.js";
import type { Store } from "../store/store.js";
import type { Marked } from "./metrics.js";
import type { Section } from "./report.js";

const RESULTS = 50;

export interface Outcome extends Marked {
  asked: Case;
  /** The candidates, best first. */
  ranking: number[];
}

/** One task, split once, with what each of its methods made of the cases. */
export interface Trial {
  task: TaskName;
  store: Store;
  /** The whole corpus, future included. */
  view: CorpusView;
  fold: Fold;
  cases: Case[];
  outcomes: Map<string, Outcome[]>;
  onProgress: (step: string) => void;
}

/** What a task's papers measured, beyond the comparison that every task gets. */
export type Experiment = (trial: Trial) => Promise<Partial<Section>> | Partial<Section>;

/** Trains a method on `past` and puts the cases to it. */
export async function outcomesOf(
  method: Method,
  past: CorpusView,
  cases: Case[],
  results = RESULTS,
): Promise<Outcome[]> {
  const { candidates, model } = await rankerOf(method, past);
  const outcomes: Outcome[] = [];
  for (const asked of cases) {
    const barred = placesAmong(candidates, asked.familiar);
    const scores = (await model.score(await pose(asked, past), barred)) ?? new Float32Array();
    const ranking = topK(without(barred, scores), results).map((candidate) => candidates[candidate]!);
    const right = new Set(asked.right);
    outcomes.push({ asked, ranking, hits: ranking.map((id) => right.has(id)), wanted: right.size });
  }
  await model.close?.();
  return outcomes;
}
