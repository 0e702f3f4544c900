import type { Experiment } from "../trial.js";

export const readingExperiments: Experiment[] = [];
