import type { Experiment } from "../trial.js";

export const supervisorExperiments: Experiment[] = [];
