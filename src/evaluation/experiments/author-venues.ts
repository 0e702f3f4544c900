import type { Experiment } from "../trial.js";

export const authorVenueExperiments: Experiment[] = [];
