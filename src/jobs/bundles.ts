// A bundle is a numbered folder that never changes once it has its number. The highest intact one is in service,
// so a swap is a single rename, and neither readers nor writers take a lock.
import { hash } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf, messageOf } from "../errors.js";
import type { Files } from "./parts.js";

/** Raise it whenever the files, or the way that text becomes terms, change. */
const FORMAT = 1;
const BUNDLES_KEPT = 3;
const DRAFT = "draft-";
const ABANDONED_AFTER_MS = 3_600_000;

export interface BundledModel {
  task: string;
  method: string;
  trained: string;
  works: number;
  candidates: number;
  /** The folder of the text index that it was trained with. Models from one view share it. */
  index: string;
  /** The id of the store whose keys it holds. */
  store: number;
}

export interface Bundle {
  models: BundledModel[];
  files: Files;
}

interface Manifest {
  format: number;
  trained: string;
  models: BundledModel[];
  checksums: Record<string, string>;
}

export type Warn = (message: string) => void;

export function folderOf({ task, method }: Pick<BundledModel, "task" | "method">): string {
  return `${task}.${method}`;
}

export function checksumOf(bytes: Uint8Array | string): string {
  return hash("sha256", bytes);
}

/** Newest first. */
export async function bundleIds(dataFolder: string): Promise<number[]> {
  const names = await readdir(bundlesFolder(dataFolder)).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return [];
    throw error;
  });
  return names
    .filter((name) => /^\d+$/.test(name))
    .map(Number)
    .sort((a, b) => b - a);
}

/** Differs for every bundle, even one that has a removed bundle's number. Nothing, if there is none. */
export async function newestBundleStamp(dataFolder: string): Promise<string | undefined> {
  const [id] = await bundleIds(dataFolder);
  return id === undefined ? undefined : `${id} ${(await stat(bundleFolder(dataFolder, id))).mtimeMs}`;
}

/** The wanted models of the newest bundle in which their files are intact. */
export function readBundle(
  dataFolder: string,
  wanted: (model: BundledModel) => boolean,
  warn: Warn,
): Promise<Bundle | undefined> {
  return newestReadable(dataFolder, warn, async (folder, manifest) => {
    const models = manifest.models.filter(wanted);
    const needed = new Set(models.flatMap((model) => [folderOf(model), model.index]));
    const files: Files = new Map();
    for (const [path, checksum] of Object.entries(manifest.checksums)) {
      if (!needed.has(dirname(path))) continue;
      const bytes = await readFile(join(folder, path));
      if (checksumOf(bytes) !== checksum) throw new Error(`${path} is damaged`);
      files.set(path, bytes);
    }
    return { models, files };
  });
}

export function describeBundle(
  dataFolder: string,
): Promise<{ id: number; trained: string; models: BundledModel[] } | undefined> {
  return newestReadable(
    dataFolder,
    () => undefined,
    (_folder, { trained, models }, id) => Promise.resolve({ id, trained, models }),
  );
}

/** Puts a new bundle into service: the fresh models, and those of the current bundle that `keeps` accepts. */
export async function publishBundle(
  dataFolder: string,
  fresh: Bundle,
  keeps: (model: BundledModel) => boolean,
  warn: Warn,
): Promise<void> {
  await mkdir(bundlesFolder(dataFolder), { recursive: true });
  for (;;) {
    const [newest = 0] = await bundleIds(dataFolder);
    const kept = await readBundle(dataFolder, keeps, warn);
    const draft = await mkdtemp(join(bundlesFolder(dataFolder), DRAFT));
    try {
      const models = [...fresh.models, ...(kept?.models ?? [])];
      await writeBundle(draft, { models, files: new Map([...(kept?.files ?? []), ...fresh.files]) });
      await rename(draft, bundleFolder(dataFolder, newest + 1));
      break;
    } catch (error) {
      await rm(draft, { recursive: true, force: true });
      // If another training took the number, build on its bundle instead.
      if ((await bundleIds(dataFolder)).every((id) => id <= newest)) throw error;
    }
  }
  await prune(dataFolder);
}

async function writeBundle(folder: string, { models, files }: Bundle): Promise<void> {
  const manifest: Manifest = { format: FORMAT, trained: new Date().toISOString(), models, checksums: {} };
  for (const [path, bytes] of files) {
    await mkdir(join(folder, dirname(path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { flush: true });
    manifest.checksums[path] = checksumOf(bytes);
  }
  await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2), { flush: true });
}

async function newestReadable<T>(
  dataFolder: string,
  warn: Warn,
  read: (folder: string, manifest: Manifest, id: number) => Promise<T>,
): Promise<T | undefined> {
  for (const id of await bundleIds(dataFolder)) {
    try {
      const folder = bundleFolder(dataFolder, id);
      const manifest = JSON.parse(await readFile(join(folder, "manifest.json"), "utf8")) as Manifest;
      if (manifest.format !== FORMAT) throw new Error("another version of Scholarmatch wrote it");
      return await read(folder, manifest, id);
    } catch (error) {
      warn(
        `Model bundle ${id} is passed over (${messageOf(error)}); \`scholarmatch train\` makes a new one.`,
      );
    }
  }
  return undefined;
}

/** Removes the oldest bundles, and the drafts of trainings that were killed. */
async function prune(dataFolder: string): Promise<void> {
  const stale = (await bundleIds(dataFolder)).slice(BUNDLES_KEPT).map((id) => bundleFolder(dataFolder, id));
  for (const name of await readdir(bundlesFolder(dataFolder))) {
    const folder = join(bundlesFolder(dataFolder), name);
    const draft = name.startsWith(DRAFT) ? await stat(folder).catch(() => undefined) : undefined;
    if (draft && Date.now() - draft.mtimeMs > ABANDONED_AFTER_MS) stale.push(folder);
  }
  for (const folder of stale) await rm(folder, { recursive: true, force: true });
}

function bundlesFolder(dataFolder: string): string {
  return join(dataFolder, "bundles");
}

function bundleFolder(dataFolder: string, id: number): string {
  return join(bundlesFolder(dataFolder), String(id).padStart(6, "0"));
}
