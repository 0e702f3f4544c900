import { fork } from "node:child_process";
import { once } from "node:events";
import { ScholarmatchError } from "../errors.js";
import { packagePath } from "../package.js";
import type { Settings } from "../settings/manifest.js";
import type { Warn } from "./bundles.js";
import type { TrainingOptions, TrainingReport } from "./training.js";

export interface TrainingOrder {
  dataFolder: string;
  settings: Settings;
  options: TrainingOptions;
}

type Outcome = { report: TrainingReport } | { failure: string };
export type TrainingNews = Outcome | { warning: string };

/** Trains in a process of its own, so that a server keeps answering and gets the memory back. */
export async function trainApart(
  order: TrainingOrder,
  warn: Warn,
  signal?: AbortSignal,
): Promise<TrainingReport> {
  const child = fork(packagePath("dist/jobs/train-process.js"), { execArgv: [], signal });
  let outcome: Outcome = {
    failure: "Training was ended before it finished; the machine may be short of memory.",
  };
  child.on("message", (news: TrainingNews) => {
    if ("warning" in news) warn(news.warning);
    else outcome = news;
  });
  child.send(order);
  await once(child, "close");
  return reportOf(outcome);
}

function reportOf(outcome: Outcome): TrainingReport {
  if ("failure" in outcome) throw new ScholarmatchError(outcome.failure);
  return outcome.report;
}
