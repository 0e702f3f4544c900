import { Piscina } from "piscina";
import { packagePath } from "../../../common/package.js";
import type { Download, Page } from "../protocol/page.js";
import type { createReader } from "./reader.js";

/** So many characters, with more pages to follow, promise a list that repays the start of a thread. */
export const LONG_PAGE = 100_000;

/** Parses and maps a source's pages on a second thread, while the first downloads and stores others. */
export class MappingThread {
  readonly #workerData: Parameters<typeof createReader>;
  #pool?: Piscina<Download, Page | undefined>;

  constructor(...reader: Parameters<typeof createReader>) {
    this.#workerData = reader;
  }

  get isRunning(): boolean {
    return this.#pool !== undefined;
  }

  /** Gives nothing for a page that the caller is to read itself: a short one, or one with a fault to report. */
  async read(download: Download): Promise<Page | undefined> {
    if (!this.isRunning && (download.envelope.length < LONG_PAGE || !download.peeked)) return undefined;
    this.#pool ??= new Piscina({
      filename: packagePath("dist/sources/oai/mapping/worker.js"),
      workerData: this.#workerData,
      // The host's own flags, such as loaders, are not meant for this thread.
      execArgv: [],
      minThreads: 1,
      maxThreads: 1,
      // It must not wait for the first thread, which is busy storing, to hand it the next page.
      concurrentTasksPerWorker: Infinity,
    });
    return this.#pool.run(download).catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
