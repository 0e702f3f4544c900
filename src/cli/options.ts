import { InvalidArgumentError, Option, type Command } from "commander";
import type { Store } from "../store/store.js";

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

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
