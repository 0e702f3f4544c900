// Where bundles are kept: in the data folder or, when several machines share them, in the store.
import { randomUUID } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf } from "../common/errors.js";
import { deleteFolder, foldersWith, readStoredFile, saveFile } from "../store/files.js";
import { atomically, type Store } from "../store/store.js";
import type { Files } from "./files.js";

export const MANIFEST = "manifest.json";

const DRAFT = "draft-";

export interface Shelf {
  /** In any order. */
  list(): Promise<number[]>;
  /** Undefined if the file is lost. */
  read(id: number, path: string): Promise<Uint8Array | undefined>;
  /** Whole or not at all. Fails if the number is taken. */
  add(id: number, files: Files): Promise<void>;
  remove(id: number): Promise<void>;
  /** Removes what killed writers left behind at least this long ago. */
  sweep?(ageMs: number): Promise<void>;
}

/** A bundle is written to a draft folder and numbered by one rename, so nobody takes a lock. */
export function folderShelf(dataFolder: string): Shelf {
  const root = join(dataFolder, "bundles");
  const folderOf = (id: number): string => join(root, String(id).padStart(6, "0"));
  const discard = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });
  const names = (): Promise<string[]> =>
    readdir(root).catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") return [];
      throw error;
    });

  return {
    list: async () => (await names()).filter((name) => /^\d+$/.test(name)).map(Number),
    read: (id, path) => readFile(join(folderOf(id), path)).catch(() => undefined),
    async remove(id) {
      // It loses its number at once, so that nobody finds half of it.
      const unnumbered = join(root, DRAFT + randomUUID());
      await discard(
        await rename(folderOf(id), unnumbered).then(
          () => unnumbered,
          () => folderOf(id),
        ),
      );
    },
    async add(id, files) {
      await mkdir(root, { recursive: true });
      const draft = await mkdtemp(join(root, DRAFT));
      try {
        for (const [path, bytes] of files) {
          await mkdir(join(draft, dirname(path)), { recursive: true });
          await writeFile(join(draft, path), bytes, { flush: true });
        }
        await rename(draft, folderOf(id));
      } finally {
        await discard(draft);
      }
    },
    async sweep(ageMs) {
      for (const name of (await names()).filter((each) => each.startsWith(DRAFT))) {
        const draft = await stat(join(root, name)).catch(() => undefined);
        if (draft && Date.now() - Math.floor(draft.mtimeMs) >= ageMs) await discard(join(root, name));
      }
    },
  };
}

export function storeShelf(store: Store): Shelf {
  const root = "bundles/";
  return {
    list: async () =>
      (await foldersWith(store, root, MANIFEST)).map((name) => Number(name.slice(root.length))),
    read: (id, path) => readStoredFile(store, root + String(id), path),
    remove: (id) => deleteFolder(store, root + String(id)),
    add: (id, files) =>
      atomically(store, async (transaction) => {
        for (const [path, bytes] of files) await saveFile(transaction, root + String(id), path, bytes);
      }),
  };
}
