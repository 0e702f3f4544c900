// Jobs raise no revision, since no answer depends on them.
import type { UpdateQueryBuilder, UpdateResult } from "kysely";
import { deleteFolder, listPaths, readStoredFile, saveFile } from "../files.js";
import { advanceCounter, atomically, type Store, type Tables } from "../store.js";
import { queueOf } from "./queue.js";

export type JobState = "queued" | "running" | "done" | "failed" | "cancelled";

export interface JobProgress {
  step: string;
  done?: number;
  total?: number;
}

export interface JobResult {
  /** What came of it, in a sentence or two. */
  summary: string;
}

export interface StoredJob {
  id: number;
  kind: string;
  input: object;
  state: JobState;
  /** The person who asked for it. */
  by?: string;
  /** How often it has been begun. */
  attempts: number;
  queuedAt: string;
  startedAt?: string;
  endedAt?: string;
  progress?: JobProgress;
  warnings: string[];
  result?: JobResult;
  error?: string;
}

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface JobFilter {
  kind?: string;
  state?: JobState;
  limit?: number;
}

export type JobOutcome = { result: JobResult } | { error: string };

type JobRow = Pick<StoredJob, "id" | "kind" | "state" | "attempts" | "queuedAt"> & { input: string } & Record<
    "by" | "startedAt" | "endedAt" | "progress" | "warnings" | "result" | "error",
    string | null
  >;

declare module "../store.js" {
  interface Tables {
    jobs: JobRow;
  }
}

const UNFINISHED: JobState[] = ["queued", "running"];
const KEPT_OF_A_KIND = 50;

/** Returns its id, or that of the last job in the queue if that is to do just the same. */
export function addJob(
  store: Store,
  { kind, input, by }: Pick<StoredJob, "kind" | "input" | "by">,
  upload?: Upload,
): Promise<number> {
  return atomically(store, async (transaction) => {
    // Advanced first, because that makes other processes wait their turn.
    const id = await advanceCounter(transaction, "job", 1);
    const row = { kind, input: JSON.stringify(input), state: "queued" as const };
    const [last] = await listStoredJobs(transaction, { state: "queued", limit: 1 });
    if (!upload && last?.kind === kind && JSON.stringify(last.input) === row.input) return last.id;

    const queuedAt = new Date().toISOString();
    await transaction
      .insertInto("jobs")
      .values({ ...row, id, by, attempts: 0, queuedAt })
      .execute();
    if (upload) await saveFile(transaction, uploadFolder(id), upload.name, upload.bytes);
    await (await queueOf(transaction)).add(id);
    return id;
  });
}

export async function readStoredJob(store: Store, id: number): Promise<StoredJob | undefined> {
  const row = await store.selectFrom("jobs").selectAll().where("id", "=", id).executeTakeFirst();
  return row && jobOf(row);
}

/** Newest first. */
export async function listStoredJobs(
  store: Store,
  { kind, state, limit = 50 }: JobFilter = {},
): Promise<StoredJob[]> {
  const jobs = store.selectFrom("jobs").selectAll().orderBy("id", "desc").limit(limit);
  return (await jobs.where((job) => job.and({ kind, state })).execute()).map(jobOf);
}

export async function readUpload(store: Store, id: number): Promise<Upload | undefined> {
  const [name] = await listPaths(store, uploadFolder(id));
  return name === undefined
    ? undefined
    : { name, bytes: (await readStoredFile(store, uploadFolder(id), name))! };
}

export async function hasUnfinishedJobs(store: Store): Promise<boolean> {
  const unfinished = store.selectFrom("jobs").select("id").where("state", "in", UNFINISHED).limit(1);
  return (await unfinished.execute()).length > 0;
}

/** Only for the holder of the job lock, who knows that a job still marked as running has lost its worker. */
export function beginNextJob(store: Store): Promise<StoredJob | undefined> {
  return atomically(store, async (transaction) => {
    const [orphan] = await listStoredJobs(transaction, { state: "running" });
    const id = orphan?.id ?? (await (await queueOf(transaction)).take());
    if (id === undefined) return undefined;
    const row = await updateUnfinished(transaction, id)
      .set((job) => ({ attempts: job("attempts", "+", 1) }))
      .set({ state: "running", startedAt: new Date().toISOString(), progress: null })
      .returningAll()
      .executeTakeFirst();
    return row && jobOf(row);
  });
}

export async function noteProgress(
  store: Store,
  id: number,
  { progress, warnings }: Pick<StoredJob, "progress" | "warnings">,
): Promise<void> {
  const news = { progress: JSON.stringify(progress), warnings: JSON.stringify(warnings) };
  await updateUnfinished(store, id).set(news).execute();
}

/** Leaves a job for the next worker, without counting the attempt against it. */
export function putJobBack(store: Store, id: number): Promise<void> {
  return atomically(store, async (transaction) => {
    const { numUpdatedRows } = await updateUnfinished(transaction, id)
      .set((job) => ({ attempts: job("attempts", "-", 1) }))
      .set({ state: "queued", startedAt: null, progress: null })
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await (await queueOf(transaction)).putBack(id);
  });
}

/** Says whether the job was still unfinished. */
export function endJob(store: Store, id: number, outcome: JobOutcome): Promise<boolean> {
  return "error" in outcome
    ? close(store, id, { state: "failed", error: outcome.error })
    : close(store, id, { state: "done", result: JSON.stringify(outcome.result) });
}

/** Says whether the job was still unfinished. One that is running stops within a few seconds. */
export function cancelJob(store: Store, id: number): Promise<boolean> {
  return close(store, id, { state: "cancelled" });
}

function close(store: Store, id: number, end: Partial<JobRow>): Promise<boolean> {
  return atomically(store, async (transaction) => {
    await (await queueOf(transaction)).remove(id);
    const { numUpdatedRows } = await updateUnfinished(transaction, id)
      .set({ ...end, endedAt: new Date().toISOString(), progress: null })
      .executeTakeFirstOrThrow();
    await deleteFolder(transaction, uploadFolder(id));
    await forgetOldJobs(transaction, id);
    return numUpdatedRows > 0;
  });
}

/** Counted by kind, so that frequent jobs do not push out the result of a rare one. */
async function forgetOldJobs(store: Store, like: number): Promise<void> {
  const kind = store.selectFrom("jobs").select("kind").where("id", "=", like);
  const latest = store.selectFrom("jobs").select("id").where("kind", "=", kind).orderBy("id", "desc");
  await store
    .deleteFrom("jobs")
    .where("kind", "=", kind)
    .where("state", "not in", UNFINISHED)
    .where("id", "not in", latest.limit(KEPT_OF_A_KIND))
    .execute();
}

function updateUnfinished(
  store: Store,
  id: number,
): UpdateQueryBuilder<Tables, "jobs", "jobs", UpdateResult> {
  return store.updateTable("jobs").where("id", "=", id).where("state", "in", UNFINISHED);
}

function uploadFolder(id: number): string {
  return `uploads/${id}`;
}

function jobOf(row: JobRow): StoredJob {
  return {
    ...row,
    input: JSON.parse(row.input) as object,
    by: row.by ?? undefined,
    startedAt: row.startedAt ?? undefined,
    endedAt: row.endedAt ?? undefined,
    progress: row.progress === null ? undefined : (JSON.parse(row.progress) as JobProgress),
    warnings: JSON.parse(row.warnings ?? "[]") as string[],
    result: row.result === null ? undefined : (JSON.parse(row.result) as JobResult),
    error: row.error ?? undefined,
  };
}
