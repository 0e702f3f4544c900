// Files that every machine must be able to read: uploads that wait for their job and, on PostgreSQL, bundles.
import type { Store } from "./store.js";

declare module "./store.js" {
  interface Tables {
    files: { folder: string; path: string; piece: number; bytes: Uint8Array };
  }
}

/** Small enough that a server goes on answering while it reads one. */
const PIECE_BYTES = 2 ** 20;

/** Call it in a transaction, so that the file appears whole. */
export async function saveFile(store: Store, folder: string, path: string, bytes: Uint8Array): Promise<void> {
  const pieces = Math.max(1, Math.ceil(bytes.length / PIECE_BYTES));
  for (let piece = 0; piece < pieces; piece++) {
    const slice = bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
    await store.insertInto("files").values({ folder, path, piece, bytes: slice }).execute();
  }
}

export async function readStoredFile(
  store: Store,
  folder: string,
  path: string,
): Promise<Uint8Array | undefined> {
  const file = store
    .selectFrom("files")
    .select("bytes")
    .where("folder", "=", folder)
    .where("path", "=", path);
  const pieces: Uint8Array[] = [];
  for (;;) {
    const row = await file.where("piece", "=", pieces.length).executeTakeFirst();
    if (!row) break;
    pieces.push(row.bytes);
  }
  return pieces.length > 0 ? Buffer.concat(pieces) : undefined;
}

export async function listPaths(store: Store, folder: string): Promise<string[]> {
  const rows = await store
    .selectFrom("files")
    .select("path")
    .distinct()
    .where("folder", "=", folder)
    .execute();
  return rows.map(({ path }) => path);
}

/** The folders under a root that hold a file of this path. */
export async function foldersWith(store: Store, root: string, path: string): Promise<string[]> {
  const holding = store.selectFrom("files").select("folder").distinct().where("path", "=", path);
  return (await holding.where("folder", "like", `${root}%`).execute()).map(({ folder }) => folder);
}

export async function deleteFolder(store: Store, folder: string): Promise<void> {
  await store.deleteFrom("files").where("folder", "=", folder).execute();
}
