import { dayOf } from "../../common/days.js";
import { inTurn } from "../../common/in-turn.js";
import type { TaskName } from "../../recommenders/tasks.js";
import { addToDailyCount, type DailyCount } from "../../store/console/daily-counts.js";
import type { Store } from "../../store/store.js";

/** Counts by day and task, and by nothing else. They gather in memory, so that an answer never waits for a write. */
export class Usage {
  private readonly unsaved = new Map<string, DailyCount>();

  constructor(private readonly store: Store) {}

  count(task: TaskName, event: "shown" | "followed"): void {
    const day = dayOf();
    const key = `${day} ${task}`;
    const tally = this.unsaved.get(key) ?? { day, task, shown: 0, followed: 0 };
    tally[event]++;
    this.unsaved.set(key, tally);
  }

  readonly save = inTurn(async () => {
    for (const [key, tally] of [...this.unsaved]) {
      const saved = { ...tally };
      await addToDailyCount(this.store, saved);
      tally.shown -= saved.shown;
      tally.followed -= saved.followed;
      if (tally.shown + tally.followed === 0) this.unsaved.delete(key);
    }
  });
}
