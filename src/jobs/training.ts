import type { Assessment } from "../recommenders/contract.js";

export interface TrainingOptions {
  /** One task instead of all. The other tasks keep the models that they have. */
  only?: string;
  /** A method instead of the default. */
  method?: string;
}

export interface TrainingReport {
  trained: { task: string; method: string; works: number; candidates: number; assessment?: Assessment }[];
  /** The tasks that the data does not support. */
  skipped: { task: string; reason: string }[];
}
