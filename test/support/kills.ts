import { once } from "node:events";
import { startCli } from "./cli.js";

/** Runs a command until its `count`-th write that matches, and says whether it got that far and was killed. */
export async function killedAt(pattern, count, args) {
  const NODE_OPTIONS = `--import=${new URL("kill-at.js", import.meta.url).href}`;
  const child = startCli(args, { NODE_OPTIONS, KILL_AT: pattern.source, KILL_COUNT: String(count) });
  for (const stream of [child.stdout, child.stderr]) stream.resume();
  return (await once(child, "close"))[1] === "SIGKILL";
}
