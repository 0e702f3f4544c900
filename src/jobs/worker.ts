import { dayOf } from "../common/days.js";
import { DISK_IS_FULL, messageOf } from "../common/errors.js";
import { inTurn } from "../common/in-turn.js";
import type { Logger } from "../common/log.js";
import { poll } from "../common/poll.js";
import { loadSettings } from "../settings/settings.js";
import {
  beginNextJob,
  endJob,
  hasUnfinishedJobs,
  noteProgress,
  putJobBack,
  type JobOutcome,
} from "../store/jobs/jobs.js";
import { withJobLock, type JobLock } from "../store/jobs/lock.js";
import type { Store } from "../store/store.js";
import { reviewFailures } from "./failures.js";
import { heapFlags } from "./heap.js";
import { enqueue, outcomeOf, readJob, titled, type Job } from "./jobs.js";
import type { InputOf, KindName, ResultOf } from "./kinds/index.js";
import { mailAlert, mailAlerts } from "./mail.js";
import { runApart, type JobNews } from "./run-apart.js";
import { queueDueJobs } from "./schedule.js";

export interface WorkerOptions {
  store: Store;
  dataFolder: string;
  log: Logger;
  /** A host's settings, which take precedence over the stored ones. */
  overrides?: Record<string, unknown>;
}

const POLL_MS = 500;
const CHORES_MS = 1000;
const WARNINGS_KEPT = 100;
/** A job that has taken this many workers down with it is given up. */
const MOST_ATTEMPTS = 3;

/** Runs jobs, keeps the schedule and sends alerts. However many workers a site has, one job runs at a time. */
export class Worker {
  private readonly stopping = new AbortController();
  private lastMailed?: string;
  private loops: Promise<void>[] = [];

  constructor(private readonly options: WorkerOptions) {}

  start(): void {
    const { store, overrides } = this.options;
    const chore = (step: typeof mailAlerts, failing: string): Promise<void> =>
      poll(
        async () => step(store, await loadSettings(store, overrides)),
        CHORES_MS,
        this.stopping.signal,
        (cause) => this.complain(failing, cause),
      );
    this.loops = [
      poll(this.drain, POLL_MS, this.stopping.signal, (cause) => this.complain("Jobs cannot run", cause)),
      chore(queueDueJobs, "The schedule cannot be kept"),
      chore(mailAlerts, "An alert cannot be sent"),
    ];
  }

  /** Queues a job and waits for its result, whichever worker runs it. */
  async perform<Name extends KindName>(
    kind: Name,
    input: InputOf<Name>,
    signal?: AbortSignal,
  ): Promise<ResultOf<Name>> {
    const id = await enqueue(this.options.store, kind, input);
    // Only to spare the wait for the next poll, which also reports any failure.
    if (this.loops.length > 0) this.drain().catch(() => undefined);
    return (await outcomeOf(this.options.store, id, signal)) as ResultOf<Name>;
  }

  /** A job that is under way goes back to the queue. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.loops, this.drain()]);
  }

  /** Runs jobs until none is left, unless another worker is doing so. */
  readonly drain = inTurn(async () => {
    const { store, dataFolder } = this.options;
    if (this.stopping.signal.aborted || !(await hasUnfinishedJobs(store))) return;
    await withJobLock(store, dataFolder, async (lock) => {
      while (!this.stopping.signal.aborted && !lock.lost.aborted) {
        const job = await beginNextJob(store);
        if (!job) return;
        await this.run(titled(job), lock);
      }
    });
  });

  /** No alert can be stored on a full disk, so that one is mailed directly, once a day. */
  private complain(failing: string, cause: string): void {
    const { store, log, overrides } = this.options;
    log.error(`${failing}: ${cause}`);
    if (cause !== DISK_IS_FULL || this.lastMailed === dayOf()) return;
    this.lastMailed = dayOf();
    loadSettings(store, overrides)
      .then((settings) => mailAlert(settings, `${failing}. ${cause}`))
      .catch((error: unknown) => log.error(messageOf(error)));
  }

  private async run(job: Job, lock: JobLock): Promise<void> {
    const { store, log } = this.options;
    const fields = { job: job.id, kind: job.kind };
    const start = performance.now();
    log.info?.({ ...fields, attempt: job.attempts }, "Job started");
    const outcome: JobOutcome =
      job.attempts > MOST_ATTEMPTS
        ? { error: `The job was interrupted ${MOST_ATTEMPTS} times; check the server's memory and disk.` }
        : await this.supervise(job, lock.lost).catch((error: unknown) => ({ error: messageOf(error) }));

    // Without the lock, the job may be another worker's by now.
    await lock.check();
    if (lock.lost.aborted) return;
    if ("error" in outcome && this.stopping.signal.aborted) return putJobBack(store, job.id);
    const wasCancelled = !(await endJob(store, job.id, outcome));
    if (wasCancelled) return log.info?.(fields, "Job cancelled");
    if ("error" in outcome) log.error(`${job.title} (job ${job.id}) failed: ${outcome.error}`);
    else log.info?.({ ...fields, seconds: Math.round(performance.now() - start) / 1000 }, "Job done");
    await reviewFailures(store, job);
  }

  /** Records what the job's process reports, and stops it if the job is cancelled. */
  private async supervise({ id, kind, input }: Job, lost: AbortSignal): Promise<JobOutcome> {
    const { store, dataFolder, log, overrides } = this.options;
    const heard: Pick<Job, "progress" | "warnings"> = { warnings: [] };
    let recorded = "";
    const hear = (news: JobNews): void => {
      if ("progress" in news) heard.progress = news.progress;
      else if (heard.warnings.length < WARNINGS_KEPT) heard.warnings.push(news.warning);
    };

    const over = new AbortController();
    const keepUp = async (): Promise<void> => {
      if ((await readJob(store, id))?.state !== "running") over.abort();
      const latest = JSON.stringify(heard);
      if (latest !== recorded) await noteProgress(store, id, heard);
      recorded = latest;
    };
    const watching = poll(keepUp, POLL_MS, over.signal, (cause) => log.warn(`Job ${id}: ${cause}`));
    try {
      const stop = AbortSignal.any([over.signal, lost, this.stopping.signal]);
      return await runApart(
        { job: { id, kind, input }, dataFolder, overrides },
        await heapFlags(store),
        hear,
        stop,
      );
    } finally {
      over.abort();
      await watching;
      await keepUp();
    }
  }
}
