import { setTimeout } from "node:timers/promises";
import { messageOf } from "./errors.js";

/** Repeats a step until the signal aborts, without keeping the process alive. A lasting failure is told once. */
export async function poll(
  step: () => Promise<unknown>,
  pauseMs: number,
  signal: AbortSignal,
  onFailure: (cause: string) => void,
): Promise<void> {
  let lastFailure: string | undefined;
  while (await setTimeout(pauseMs, true, { ref: false, signal }).catch(() => false)) {
    const failure = await step().then(() => undefined, messageOf);
    if (failure !== undefined && failure !== lastFailure) onFailure(failure);
    lastFailure = failure;
  }
}
