import type { JobResult } from "../../store/jobs/jobs.js";
import type { JobContext } from "../context.js";

export interface Kind {
  title: string;
  /** Queued once a day, whatever the schedule, with an empty input. */
  daily?: boolean;
  /** Only the job's own process loads it. After a kill it is run again, so it must be safe to repeat. */
  load(): Promise<{ run: (context: JobContext, input: never) => Promise<JobResult> }>;
}

export const KINDS = {
  decide: { title: "Decision on names", load: () => import("./decide.js") },
  erase: { title: "Erasure of a person", load: () => import("./erase.js") },
  evaluate: { title: "Evaluation", load: () => import("./evaluate.js") },
  events: { title: "Clean-up of reader events", daily: true, load: () => import("./events.js") },
  import: { title: "Import", load: () => import("./import.js") },
  "remove-source": { title: "Removal of a source", load: () => import("./remove-source.js") },
  settle: { title: "Update of people and venues", load: () => import("./settle.js") },
  train: { title: "Training", load: () => import("./train.js") },
  update: { title: "Harvest and training", load: () => import("./update.js") },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

type Run<Name extends KindName> = Awaited<ReturnType<(typeof KINDS)[Name]["load"]>>["run"];

export type InputOf<Name extends KindName> =
  Run<Name> extends (context: JobContext, input: infer Input) => unknown ? Input & object : never;

export type ResultOf<Name extends KindName> = Awaited<ReturnType<Run<Name>>>;

export function kindNamed(name: string): Kind | undefined {
  return (KINDS as Record<string, Kind>)[name];
}
