import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { packagePath } from "../../src/common/package.js";

/** Starts the built command. */
export function startCli(args, env = {}) {
  return spawn(process.execPath, [packagePath("dist/cli/main.js"), ...args], {
    env: { ...process.env, ...env },
  });
}

/** Runs the built command to its end. */
export async function cli(args, { env = {}, input = "" } = {}) {
  const child = startCli(args, env);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

export const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export const fromLines = (lines) =>
  lines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
