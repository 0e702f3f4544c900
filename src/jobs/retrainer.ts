import { setTimeout } from "node:timers/promises";

const GATHERING_MS = 200;
/** After a training it rests this many times as long, so a busy site spends at most a fifth of a core on it. */
const REST_FACTOR = 4;

/** Trains in the background when asked, one run at a time, with one run for all the requests since the last. */
export class Retrainer {
  private wanted = false;
  private running = false;

  constructor(
    private readonly train: () => Promise<unknown>,
    private readonly onFailure: (error: unknown) => void,
    private readonly signal: AbortSignal,
  ) {}

  request(): void {
    this.wanted = true;
    if (this.running) return;
    this.running = true;
    // Only closing ends a rest with an error.
    this.run().catch(() => undefined);
  }

  private async run(): Promise<void> {
    const rest = (ms: number): Promise<void> =>
      setTimeout(ms, undefined, { signal: this.signal, ref: false });
    await rest(GATHERING_MS);
    while (this.wanted) {
      this.wanted = false;
      const start = performance.now();
      await this.train().catch((error: unknown) => {
        if (!this.signal.aborted) this.onFailure(error);
      });
      await rest(REST_FACTOR * (performance.now() - start));
    }
    this.running = false;
  }
}
