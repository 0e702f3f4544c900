import type { Experiment } from "../trial.js";

export const venueExperiments: Experiment[] = [];
