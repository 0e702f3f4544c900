import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { packagePath } from "../src/common/package.js";

export const PYTHON = [process.env.PYTHON ?? "python3", "-B"];
export const SCHOLARMATCH = [process.execPath, packagePath("dist/cli/main.js")];
const STARTING_MS = 300_000;

const scratch = mkdtempSync(join(tmpdir(), "scholarmatch-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(scratch, "run-"));
export const peer = (script: string): string[] => [...PYTHON, packagePath(`bench/peers/${script}`)];

export interface Run {
  stdout: string;
  seconds: number;
  cpuSeconds: number;
  /** Peak resident memory. */
  megabytes: number;
}

/** Runs a command to its end, under GNU time. */
export async function run(command: string[], env: Record<string, string> = {}): Promise<Run> {
  const report = join(scratchFolder(), "time");
  const start = performance.now();
  const { stdout } = await promisify(execFile)("time", ["-f", "%M %U %S", "-o", report, ...command], {
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  const [kilobytes, user, system] = readFileSync(report, "utf8").split(" ").map(Number);
  return { stdout, seconds, cpuSeconds: user! + system!, megabytes: kilobytes! / 1024 };
}

export interface Server {
  origin: string;
  secondsToReady: number;
  /** Its peak so far. */
  megabytes(): number;
  /** What its main thread has used so far. */
  cpuSeconds(): number;
}

/** Starts a server on a free loopback port, waits for `readyPath`, and stops it once `use` is done. */
export async function withServer<T>(
  command: (port: number) => string[],
  { readyPath, env = {} }: { readyPath: string; env?: Record<string, string> },
  use: (server: Server) => Promise<T>,
): Promise<T> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const [program, ...args] = command(port);
  const start = performance.now();
  const child = spawn(program!, args, { env: { ...process.env, ...env }, stdio: "ignore" });
  const closed = once(child, "close");
  try {
    while (!(await fetch(origin + readyPath).catch(() => undefined))?.ok) {
      if (child.exitCode !== null || performance.now() - start > STARTING_MS)
        throw new Error(`${args.join(" ")} did not become ready.`);
      await setTimeout(50);
    }
    const megabytes = (): number =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))![1]) / 1024;
    const cpuSeconds = (): number => parseInt(readFileSync(`/proc/${child.pid}/schedstat`, "utf8")) / 1e9;
    return await use({ origin, secondsToReady: (performance.now() - start) / 1000, megabytes, cpuSeconds });
  } finally {
    child.kill();
    await closed;
  }
}

export function serving<T>(data: string, use: (server: Server) => Promise<T>): Promise<T> {
  const env = { SCHOLARMATCH_RATE_LIMIT_PER_MINUTE: "0", SCHOLARMATCH_SCHEDULE_CRON: "off" };
  const command = (port: number): string[] => [...SCHOLARMATCH, "serve", "--port", `${port}`, "--data", data];
  return withServer(command, { readyPath: "/readyz", env }, use);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
