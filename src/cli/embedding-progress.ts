import type { JobContext } from "../jobs/context.js";
import { STEPS } from "../training/embed.js";
import { Progress } from "./progress.js";

/** Shows how far the encoder's download and the embedding of works have come. Other steps go to `onStep`. */
export function withEmbeddingProgress<T>(
  run: (progress: JobContext["progress"]) => Promise<T>,
  onStep?: (step: string) => void,
): Promise<T> {
  const bars = new Map([
    [STEPS.download, new Progress("MB")],
    [STEPS.embed, new Progress("works")],
  ]);
  const stopOthers = (current?: string): void => {
    for (const [step, bar] of bars) if (step !== current) bar.stop();
  };
  return run((step, done = 0, total) => {
    stopOthers(step);
    if (bars.has(step)) bars.get(step)!.update(step, done, total);
    else onStep?.(step);
  }).finally(stopOthers);
}
