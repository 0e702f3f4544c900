import { once } from "node:events";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { Store } from "../store/store.js";
import { tell } from "./output.js";

export const dataOption = new Option("--data <dir>", "the data folder")
  .env("SCHOLARMATCH_DATA")
  .default("data");

export function dataFolder(command: Command): string {
  return command.optsWithGlobals<{ data: string }>().data;
}

/** Runs a command's work with the store of its data folder open. */
export async function withStore<T>(command: Command, work: (store: Store) => Promise<T>): Promise<T> {
  const { closeStore, openStore } = await import("../store/store.js");
  const store = await openStore(dataFolder(command));
  try {
    return await work(store);
  } finally {
    await closeStore(store);
  }
}

/** As `withStore`, for work that holds the whole corpus. For a large one, the command starts anew with more heap. */
export function withWholeCorpus<T>(command: Command, work: (store: Store) => Promise<T>): Promise<T> {
  return withStore(command, async (store) => {
    const { heapFlags, isCramped } = await import("../jobs/heap.js");
    if (!(await isCramped(store))) return work(store);

    const { spawn } = await import("node:child_process");
    const args = [...process.execArgv, ...(await heapFlags(store)), ...process.argv.slice(1)];
    const child = spawn(process.execPath, args, { stdio: "inherit" });
    for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
    const [code, signal] = (await once(child, "exit")) as [number | null, string | null];
    if (signal === "SIGKILL") tell("The command was killed; the machine may be short of memory.");
    process.exit(code ?? 1);
  });
}

/**
 * Lets DATABASE_URL name the store, for this command and the jobs that it starts. The library does not, because
 * there the variable is likely to be the host application's.
 */
export async function adoptDatabaseUrl(_program: Command, command: Command): Promise<void> {
  const { DATABASE_VARIABLE, databaseUrl, isPostgresUrl } = await import("../store/database/location.js");
  // The fictional university must never land in a real site.
  if (command.name() === "demo" && command.args.length === 0) {
    process.env[DATABASE_VARIABLE] = "";
    return;
  }
  const url = process.env.DATABASE_URL;
  const folder = dataFolder(command);
  if (!url || databaseUrl(folder) !== undefined) return;
  const { wouldHideSite } = await import("../store/store.js");
  if (!isPostgresUrl(url)) {
    tell("DATABASE_URL does not begin with postgres://, so SQLite is used.");
  } else if (command.name() !== "restore" && (await wouldHideSite(folder, url))) {
    tell(
      `DATABASE_URL holds no site, so the one in ${folder} is used; \`scholarmatch backup\` and \`restore\` would move it there.`,
    );
  } else {
    process.env[DATABASE_VARIABLE] = url;
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
