/** Makes calls of `step` wait for one another, so that two refreshes never interleave. */
export function inTurn(step: () => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  return () => (latest = latest.then(step, step));
}
