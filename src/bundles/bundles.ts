// A bundle is a numbered set of files that never changes. The highest intact one is in service, unless it was held
// back or the admin has chosen another since.
import { hash } from "node:crypto";
import { dirname } from "node:path";
import { ScholarmatchError } from "../common/errors.js";
import { isObject, parsedOrNothing } from "../common/json.js";
import type { Assessment } from "../recommenders/assessment.js";
import { readBundleChoice, saveBundleChoice } from "../store/bundle-choice.js";
import { clearAlert } from "../store/jobs/alerts.js";
import { isShared, storeId, type Store } from "../store/store.js";
import type { Files } from "./files.js";
import { folderShelf, MANIFEST, storeShelf, type Shelf } from "./shelves.js";

/**
 * Raise it whenever the files change, so that an older version passes them over. The loaders know every earlier
 * format, which holds only as long as text becomes terms in the same way.
 */
const FORMAT = 2;
const BUNDLES_KEPT = 5;
const LARGE_FILE_BYTES = 1_000_000;
const ABANDONED_AFTER_MS = 3_600_000;

export const HELD_BACK_ALERT = "held-back";

export interface BundledModel {
  task: string;
  method: string;
  trained: string;
  works: number;
  candidates: number;
  assessment?: Assessment;
  /** The latest year of the works that it learned from. */
  latestYear?: number;
  /** The folder of the text index that it was trained with. Models from one view share it. */
  index: string;
  /** The id of the store whose keys it holds. */
  store: number;
}

interface Description {
  models: BundledModel[];
  /** Why it did not go into service. */
  heldBack?: string;
  /** A digest of all that its training learned from, if that was a training of every task. */
  inputs?: string;
}

export interface Bundle extends Description {
  files: Files;
}

export interface BundleSummary extends Description {
  id: number;
  trained: string;
  inService: boolean;
}

interface Manifest extends Description {
  format: number;
  trained: string;
  checksums: Record<string, string>;
}

type Entry = Manifest & { id: number };
type Wanted = (model: BundledModel) => boolean;
export type Warn = (message: string) => void;

const silently: Warn = () => undefined;

export function folderOf({ task, method }: Pick<BundledModel, "task" | "method">): string {
  return `${task}.${method}`;
}

export function checksumOf(bytes: Uint8Array | string): string {
  return hash("sha256", bytes);
}

/** Says of a file whether one of these models needs it. */
function neededBy(models: BundledModel[]): (path: string) => boolean {
  const folders = new Set(models.flatMap((model) => [folderOf(model), model.index]));
  return (path) => folders.has(dirname(path));
}

/** A site's bundles. Those of another store, whose keys mean other works, are passed over. */
export class Bundles {
  private readonly shelf: Shelf;

  /** Without a data folder, they are in the store. */
  constructor(
    private readonly store: Store,
    dataFolder?: string,
  ) {
    this.shelf = dataFolder === undefined || isShared(store) ? storeShelf(store) : folderShelf(dataFolder);
  }

  /** Changes whenever the bundle in service may have. Undefined if there are no bundles. */
  async stamp(): Promise<string | undefined> {
    const [newest] = await this.ids();
    if (newest === undefined) return undefined;
    // A bundle may have the number of one that was removed.
    const manifest = checksumOf((await this.shelf.read(newest, MANIFEST)) ?? "");
    return JSON.stringify([newest, manifest, await readBundleChoice(this.store)]);
  }

  /** Newest first. */
  async history(): Promise<BundleSummary[]> {
    const entries = await this.entries(silently);
    const [first] = await this.eligible(entries);
    return entries.map(({ id, trained, models, heldBack, inputs }) => {
      return { id, trained, models, heldBack, inputs, inService: id === first?.id };
    });
  }

  async inService(): Promise<BundleSummary | undefined> {
    return (await this.history()).find(({ inService }) => inService);
  }

  /** The wanted models of the bundle in service or, if their files are damaged, of the one before. */
  async read(wanted: Wanted, warn: Warn): Promise<Bundle | undefined> {
    for (const entry of await this.eligible(await this.entries(warn))) {
      const models = entry.models.filter(wanted);
      const files = await this.filesOf(entry, neededBy(models));
      if (typeof files !== "string") return { models, files, inputs: entry.inputs };
      await this.tellOfDamage(entry.id, files, warn);
    }
    return undefined;
  }

  /** Adds a bundle of the fresh models and of those in service that `keeps` accepts. Returns its number. */
  async publish(fresh: Bundle, keeps: Wanted, warn: Warn): Promise<number> {
    const isNeeded = neededBy(fresh.models);
    const freshFiles = [...fresh.files].filter(([path]) => isNeeded(path));
    await this.shelf.sweep?.(ABANDONED_AFTER_MS);
    for (;;) {
      const id = await this.nextId();
      const kept = await this.read(keeps, warn);
      const models = [...fresh.models, ...(kept?.models ?? [])];
      try {
        await this.write(id, { ...fresh, models, files: new Map([...(kept?.files ?? []), ...freshFiles]) });
        return id;
      } catch (error) {
        // If another training took the number, build on its bundle instead.
        if ((await this.nextId()) === id) throw error;
      }
    }
  }

  /** Rolls back, or accepts a bundle that was held back. The choice stands until the next training. */
  async putInService(id: number): Promise<void> {
    const entries = await this.entries(silently);
    const entry = entries.find((each) => each.id === id);
    if (!entry) throw new ScholarmatchError(`There is no bundle ${id}; \`scholarmatch models\` lists them.`);
    // One at a time, since the server that asks will soon hold two bundles as it is.
    for (const path of Object.keys(entry.checksums)) {
      const file = await this.filesOf(entry, (each) => each === path);
      if (typeof file === "string") throw new ScholarmatchError(`Bundle ${id} cannot be used: ${file}.`);
    }
    await saveBundleChoice(this.store, { chosen: id, over: entries[0]!.id });
    if (entry.heldBack) await clearAlert(this.store, HELD_BACK_ALERT);
  }

  /** Keeps the bundle in service, the latest others, and one that was held back if none has followed it. */
  async prune(): Promise<void> {
    const ids = await this.ids();
    const history = await this.history();
    const latest = history.filter(({ heldBack }, at) => !heldBack || at === 0).slice(0, BUNDLES_KEPT);
    const kept = new Set([...latest, ...history.filter(({ inService }) => inService)].map(({ id }) => id));
    for (const id of ids) if (!kept.has(id)) await this.shelf.remove(id);
  }

  /** Deletes every bundle, or all those before one. */
  async purge(before = Infinity): Promise<void> {
    for (const id of (await this.ids()).reverse()) if (id < before) await this.shelf.remove(id);
    await this.shelf.sweep?.(0);
  }

  private async ids(): Promise<number[]> {
    return (await this.shelf.list()).sort((a, b) => b - a);
  }

  private async nextId(): Promise<number> {
    return Math.max(...(await this.ids()), (await readBundleChoice(this.store)).over) + 1;
  }

  private async entries(warn: Warn): Promise<Entry[]> {
    const ownStore = await storeId(this.store);
    const entries: Entry[] = [];
    for (const id of await this.ids()) {
      const json = parsedOrNothing(new TextDecoder().decode(await this.shelf.read(id, MANIFEST)));
      const manifest = isObject(json) ? (json as unknown as Manifest) : undefined;
      if (!manifest) await this.tellOfDamage(id, `${MANIFEST} is damaged`, warn);
      else if (!(manifest.format <= FORMAT)) warn(passedOver(id, "a later version of Scholarmatch wrote it"));
      else if (manifest.models.every(({ store }) => store === ownStore)) entries.push({ ...manifest, id });
    }
    return entries;
  }

  /** One that was deleted while it was being read is not damaged. */
  private async tellOfDamage(id: number, cause: string, warn: Warn): Promise<void> {
    if ((await this.ids()).includes(id)) warn(passedOver(id, cause));
  }

  /** Those that may serve, the one in service first. */
  private async eligible(entries: Entry[]): Promise<Entry[]> {
    const { chosen, over } = await readBundleChoice(this.store);
    return entries.filter(({ id, heldBack }) => id === chosen || (!heldBack && (id < chosen || id > over)));
  }

  /** The files, or what is wrong with them. */
  private async filesOf(
    { id, checksums }: Entry,
    wanted: (path: string) => boolean,
  ): Promise<Files | string> {
    const files: Files = new Map();
    // Models have many large parts in common, and one reading of each serves them all.
    const large = new Map<string, Uint8Array>();
    for (const [path, checksum] of Object.entries(checksums).filter(([path]) => wanted(path))) {
      const bytes = large.get(checksum) ?? (await this.shelf.read(id, path));
      if (!bytes || (!large.has(checksum) && checksumOf(bytes) !== checksum)) return `${path} is damaged`;
      if (bytes.length >= LARGE_FILE_BYTES) large.set(checksum, bytes);
      files.set(path, bytes);
    }
    return files;
  }

  private write(id: number, { files, ...description }: Bundle): Promise<void> {
    const checksums = Object.fromEntries([...files].map(([path, bytes]) => [path, checksumOf(bytes)]));
    const manifest: Manifest = {
      format: FORMAT,
      trained: new Date().toISOString(),
      ...description,
      checksums,
    };
    return this.shelf.add(
      id,
      new Map([...files, [MANIFEST, Buffer.from(JSON.stringify(manifest, null, 2))]]),
    );
  }
}

function passedOver(id: number, cause: string): string {
  return `Model bundle ${id} is passed over (${cause}); \`scholarmatch train\` makes a new one.`;
}
