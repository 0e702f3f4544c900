import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cancelJob, listJobs } from "../../src/jobs/jobs.js";
import { csvText } from "../../src/sources/files/tables/write-csv.js";
import type { Store } from "../../src/store/store.js";
import { run, SCHOLARMATCH, type Run } from "../processes.js";

export type Note = (what: string, figure: string) => void;

/** A site that holds a corpus from generate.ts, and is thrown away afterwards. */
export class TimedSite {
  constructor(
    readonly store: Store,
    readonly data: string,
    readonly scratch: string,
    readonly note: Note,
  ) {}

  /** For a command that makes another site. */
  at(data: string): TimedSite {
    return new TimedSite(this.store, data, this.scratch, this.note);
  }

  run(...args: string[]): Promise<Run> {
    return run([...SCHOLARMATCH, ...args, "--data", this.data]);
  }

  /** Gives what the command printed. What follows a comma in `name` only tells it from others in the table. */
  async time(name: string, ...args: string[]): Promise<string> {
    const words = name.split(",")[0]!.split(" ");
    const { stdout, seconds, cpuSeconds, megabytes } = await this.run(...words, ...args);
    this.note(name, `${seconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} of CPU, ${megabytes.toFixed(0)} MB`);
    return stdout.trim();
  }

  /** Writes a CSV file, and gives its path. */
  table(name: string, rows: Record<string, unknown>[]): string {
    const file = join(this.scratch, `${name}.csv`);
    writeFileSync(file, csvText(Object.keys(rows[0]!), rows));
    return file;
  }

  /** Or the next worker would train beside whatever is being timed. */
  async cancelJobs(): Promise<void> {
    for (const { id, endedAt } of await listJobs(this.store)) if (!endedAt) await cancelJob(this.store, id);
  }
}
