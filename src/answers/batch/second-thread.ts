import { Piscina } from "piscina";
import { packagePath } from "../../common/package.js";
import type { JsonLine } from "../../sources/files/json/lines.js";
import type { Order, Reply } from "./reply.js";

/** Enough that it never waits while the first thread is answering. */
const MOST_IN_HAND = 8;

/** Takes lines of a batch off the first thread, once it has loaded. If it cannot load, it takes none. */
export class SecondThread {
  private readonly pool: Piscina<JsonLine | undefined, Reply>;
  private readonly opening: Promise<unknown>;
  private room = 0;

  constructor(order: Order) {
    this.pool = new Piscina({
      filename: packagePath("dist/answers/batch/worker.js"),
      workerData: order,
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: MOST_IN_HAND,
    });
    this.opening = this.pool.run(undefined, { name: "open" }).then(
      () => (this.room = MOST_IN_HAND),
      () => undefined,
    );
  }

  /** Nothing, if it has no room. */
  take(entry: JsonLine): Promise<Reply> | undefined {
    if (this.room === 0) return undefined;
    this.room--;
    const reply = this.pool.run(entry).finally(() => this.room++);
    // A failure is met when its line's turn comes, unless an earlier one ends the batch.
    reply.catch(() => undefined);
    return reply;
  }

  /** ONNX Runtime does not survive the end of a thread that is using it. */
  async close(): Promise<void> {
    await this.opening;
    await this.pool.close();
  }
}
