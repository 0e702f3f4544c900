// The same words for a command's output and a job's result.
import { count } from "../common/words.js";
import type { HarvestProgress, HarvestReport } from "../sources/oai/harvest.js";
import type { TrainingReport } from "../training/options.js";

export function harvestStep({ source, step }: HarvestProgress): string {
  return `${step === "records" ? "Harvesting" : "Comparing with"} ${source.name}`;
}

/** A line for each source that is remembered. */
export function harvestLines(reports: HarvestReport[]): string[] {
  return reports.flatMap((report) => {
    if (!report.source) return [];
    const { name, url, set, prefix } = report.source;
    const always = ["added", "updated", "deleted", "unchanged"] as const;
    const ifAny = (["unusable", "skipped"] as const).filter((outcome) => report[outcome] > 0);
    const counts = [...always, ...ifAny].map(
      (outcome) => `${report[outcome].toLocaleString("en")} ${outcome}`,
    );
    const what = [url, ...(set ? [`set ${set}`] : []), prefix].join(", ");
    return `${name} (${what}): ${counts.join(", ")}${report.error ? "; incomplete" : ""}.`;
  });
}

export function trainedLines({ trained }: TrainingReport): string[] {
  return trained.map(({ task, method, works, candidates, assessment }) => {
    const line = `Trained ${task} (${method}) on ${count(works, "work")}: ${count(candidates, "candidate")}.`;
    if (!assessment) return line;
    const { metric, value, cases, baseline } = assessment;
    const beside = `${baseline.method} alone: ${baseline.value.toFixed(3)}`;
    return `${line} ${metric} ${value.toFixed(3)} on ${count(cases, "held-out case")} (${beside}).`;
  });
}

export function caveatLines({ skipped, heldBack }: TrainingReport): string[] {
  return [
    ...skipped.map(({ task, reason }) => `Skipped ${task}: ${reason}.`),
    ...(heldBack ? [heldBack] : []),
  ];
}
