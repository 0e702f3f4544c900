import { Cron } from "croner";
import type { Settings } from "../settings/manifest.js";
import { addJob } from "../store/jobs/jobs.js";
import { advanceTimetable, readTimetable, saveTimetable } from "../store/jobs/timetables.js";
import type { Store } from "../store/store.js";
import { kindNamed, KINDS } from "./kinds/index.js";

const MIDNIGHT = "0 0 * * *";

/** When the sources are next harvested. Undefined if the schedule is off. */
export function nextRun(settings: Settings): Date | undefined {
  return nextAfter(settings["schedule.cron"], new Date());
}

/** Queues what has come due, once for all processes. However many runs were missed, one makes up for them. */
export async function queueDueJobs(store: Store, settings: Settings, now = new Date()): Promise<void> {
  const daily = Object.keys(KINDS).filter((kind) => kindNamed(kind)!.daily);
  const timetables = [
    { name: "daily", cron: MIDNIGHT, kinds: daily },
    { name: "update", cron: settings["schedule.cron"], kinds: ["update"] },
  ];
  for (const { name, cron, kinds } of timetables) {
    const known = await readTimetable(store, name);
    if (known?.cron !== cron) {
      await saveTimetable(store, { name, cron, since: now.toISOString() });
      continue;
    }
    const due = nextAfter(cron, new Date(known.since));
    if (!due || due > now) continue;
    await advanceTimetable(store, known, now, async (transaction) => {
      for (const kind of kinds) await addJob(transaction, { kind, input: {} });
    });
  }
}

function nextAfter(cron: string, time: Date): Date | undefined {
  return cron === "off" ? undefined : (new Cron(cron).nextRun(time) ?? undefined);
}
