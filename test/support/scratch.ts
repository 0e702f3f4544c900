import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closeStore, openStore } from "../../src/store/store.js";
import { placeOnTestDatabase } from "./postgres.js";

const undo = [];

/** Registers something to close or stop when the run ends. */
export function atEnd(step) {
  undo.push(step);
}

export async function cleanUp() {
  for (const step of undo.splice(0).reverse()) await step();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "scholarmatch-test-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

export async function scratchStore(folder = scratchFolder()) {
  await placeOnTestDatabase(folder);
  const store = await openStore(folder);
  atEnd(() => closeStore(store));
  return store;
}
