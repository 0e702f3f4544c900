import { retainedSince } from "../../readers/event.js";
import { readSharedUses } from "../../store/events.js";
import type { Site } from "../serving/site.js";
import type { Result } from "../types.js";
import { LATEST_WORKS, workEvidence } from "./ties.js";

/** With fewer, "also read" could be read as one person's history. The number itself is never given. */
export const LEAST_READERS = 5;

/** The results, each with the latest work of the history that enough readers have used with it. */
export async function withReadTogether(
  results: Result[],
  history: number[],
  { store, settings, gate }: Site,
): Promise<Result[]> {
  if (!settings["events.enabled"] || results.length === 0) return results;
  const latest = history.slice(-LATEST_WORKS);
  const keys = results.map(({ id }) => Number(id.slice(1)));
  const shared = await readSharedUses(store, keys, latest, LEAST_READERS, retainedSince(settings));
  const pairs = new Set(shared.map(({ work, other }) => `${work} ${other}`));
  return results.map((result, at) => {
    const partner = latest.findLast((key) => pairs.has(`${keys[at]!} ${key}`));
    return { ...result, evidence: [...workEvidence(gate, "read-with", partner), ...result.evidence] };
  });
}
