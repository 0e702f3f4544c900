import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { packagePath } from "../../package.js";
import { detectLanguages } from "../../text/detect-language.js";
import type { Text } from "../../text/passages.js";

/** A batch this large repays the start of a thread, and suggests that more will follow. */
export const LARGE_BATCH = 1000;
const LONGEST_BACKLOG = 3;
const IDLE_MS = 2000;

let thread: DetectorThread | undefined;

/** `detectLanguages` for each text. A large batch goes to another thread, so the caller can ready the next. */
export async function detectBatch(texts: Text[]): Promise<string[][][]> {
  if (texts.length < LARGE_BATCH || availableParallelism() < 2) return texts.map(detectLanguages);
  if (!thread?.running) thread = new DetectorThread();
  // When that thread has fallen behind, this one would only wait for it.
  return thread.backlog < LONGEST_BACKLOG ? thread.detect(texts) : texts.map(detectLanguages);
}

/** Answers in order. While idle it keeps no process alive, and soon ends. */
class DetectorThread {
  running = true;
  // The host's own flags, such as loaders, are not meant for this thread.
  private readonly worker = new Worker(packagePath("dist/sources/languages/worker.js"), { execArgv: [] });
  private readonly waiting: { resolve: (languages: string[][][]) => void; reject: (error: Error) => void }[] =
    [];
  private idleTimer?: NodeJS.Timeout;

  constructor() {
    this.worker.on("message", (languages: string[][][]) => {
      this.waiting.shift()?.resolve(languages);
      if (this.waiting.length > 0) return;
      this.worker.unref();
      this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    });
    this.worker.on("error", (error) => {
      this.stop();
      for (const { reject } of this.waiting.splice(0)) reject(error);
    });
  }

  get backlog(): number {
    return this.waiting.length;
  }

  detect(texts: Text[]): Promise<string[][][]> {
    clearTimeout(this.idleTimer);
    this.worker.ref();
    this.worker.postMessage(
      texts.map(({ language, title, abstract, keywords, translations }) => ({
        language,
        title,
        abstract,
        keywords,
        translations,
      })),
    );
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private stop(): void {
    this.running = false;
    void this.worker.terminate();
  }
}
