import { dismiss, merge, rename, split, undo } from "../../corpus/identity/decisions.js";
import { logChange } from "../../store/console/change-log.js";
import type { JobResult } from "../../store/jobs/jobs.js";
import type { Store } from "../../store/store.js";
import type { JobContext } from "../context.js";

export type NameOrder =
  | { action: "merge" | "dismiss"; ids: string[] }
  | { action: "split"; ids: string[]; spellings: string[]; works: string[] }
  | { action: "rename"; ids: string[]; name: string }
  | { action: "undo"; decision: number };

/** Makes or takes back a decision on who is who. Run again after a kill, it is refused or changes nothing. */
export async function run(
  { store, progress }: JobContext,
  order: NameOrder & { who: string },
): Promise<JobResult> {
  progress("Matching names");
  const summary = `${await carryOut(store, order)}.`;
  await logChange(store, { who: order.who, area: "Names", what: summary });
  return { summary };
}

async function carryOut(store: Store, order: NameOrder): Promise<string> {
  if (order.action === "undo") return `Undid: ${(await undo(store, order.decision)).summary}`;
  const [first = "", second = ""] = order.ids;
  switch (order.action) {
    case "merge":
      return (await merge(store, order.ids)).summary;
    case "dismiss":
      return (await dismiss(store, first, second)).summary;
    case "split":
      return (await split(store, first, order)).summary;
    case "rename":
      return (await rename(store, first, order.name)).summary;
  }
}
