import type { Assessment } from "../recommenders/assessment.js";

export interface TrainingOptions {
  /** One task instead of all. The other tasks keep the models that they have. */
  only?: string;
  /** A method instead of the default. */
  method?: string;
  /** Put the models into service even if they are clearly worse than those in service. */
  force?: boolean;
  /** Keep nothing that was learned before: once the new models are in service, every older bundle is deleted. */
  afresh?: boolean;
}

export interface TrainingReport {
  trained: { task: string; method: string; works: number; candidates: number; assessment?: Assessment }[];
  /** The tasks that the data does not support. */
  skipped: { task: string; reason: string }[];
  /** Which models did not go into service, why, and what to do about it. */
  heldBack?: string;
}
