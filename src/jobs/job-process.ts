// The far end of run-apart.ts.
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf, ScholarmatchError } from "../common/errors.js";
import { loadSettings } from "../settings/settings.js";
import { readUpload, type JobOutcome, type JobResult } from "../store/jobs/jobs.js";
import { closeStore, openStore, type Store } from "../store/store.js";
import { kindNamed } from "./kinds/index.js";
import type { JobNews, JobOrder } from "./run-apart.js";

// Ctrl-C and service managers signal every process, but it is for the worker to stop this one.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);

const [order] = (await once(process, "message")) as [JobOrder];
const stop = new AbortController();
process.on("message", () => stop.abort());
new Worker(new URL("watchdog.js", import.meta.url), { workerData: order.workerPid }).unref();

const outcome: JobOutcome = await perform(order).then(
  (result) => ({ result }),
  (error: unknown) => ({ error: plain(messageOf(error)) }),
);
process.send!(outcome, () => process.exit());

async function perform({ job, dataFolder, overrides }: JobOrder): Promise<JobResult> {
  const kind = kindNamed(job.kind);
  if (!kind) throw new ScholarmatchError(`This version of Scholarmatch has no job "${job.kind}".`);
  const { run } = await kind.load();
  const store = await openStore(dataFolder);
  try {
    const context = {
      store,
      dataFolder,
      settings: await loadSettings(store, overrides),
      signal: stop.signal,
      progress: (step: string, done?: number, total?: number) => send({ progress: { step, done, total } }),
      warn: (message: string) => send({ warning: plain(message) }),
      file: await unpackUpload(store),
    };
    return await run(context, job.input as never);
  } finally {
    await closeStore(store);
  }
}

async function unpackUpload(store: Store): Promise<string | undefined> {
  const upload = await readUpload(store, order.job.id);
  if (!upload) return undefined;
  const file = join(order.scratchFolder, upload.name);
  await writeFile(file, upload.bytes);
  return file;
}

/** Whoever uploaded a file knows it by its name alone. */
function plain(message: string): string {
  return message.replaceAll(join(order.scratchFolder, "/"), "");
}

function send(news: JobNews): void {
  process.send!(news);
}
