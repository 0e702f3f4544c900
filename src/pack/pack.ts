import { chmod, constants, cp, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { create, type WriteEntry } from "tar";
import packageJson from "../../package.json" with { type: "json" };
import { packagePath } from "../common/package.js";
import { layOutDependencies } from "./dependencies.js";

const ROOT = "scholarmatch";

/** Native code is tied to the system, the processor and Node's major version, so the name gives all three. */
export function archiveName(): string {
  const node = process.versions.node.replace(/\..*/, "");
  return `scholarmatch-${packageJson.version}-${process.platform}-${process.arch}-node${node}.tar.gz`;
}

/** Writes the product and its dependencies as they are installed here. It uses no network. */
export async function pack(file: string, withNode: boolean): Promise<void> {
  const stage = await mkdtemp(join(dirname(file), ".scholarmatch-"));
  const root = join(stage, ROOT);
  try {
    const shipped = packageJson.files.filter((pattern) => !pattern.startsWith("!"));
    for (const path of [...shipped, "package.json", "README.md", "LICENSE"]) {
      await copy(packagePath(path), join(root, path));
    }
    for (const [place, real] of layOutDependencies(packagePath(""))) await copy(real, join(root, place));
    if (withNode) await copy(process.execPath, join(root, "bin/node"));
    await copy(packagePath("deploy/scholarmatch.sh"), join(root, "bin/scholarmatch"));
    await chmod(join(root, "bin/scholarmatch"), 0o755);
    const draft = join(stage, "archive");
    await create({ file: draft, cwd: stage, gzip: { level: 3 }, portable: true, onWriteEntry: openToAll }, [
      ROOT,
    ]);
    await rename(draft, file);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

/** Root unpacks the archive and another user runs it, whatever the umask of whoever packed it. */
function openToAll({ stat }: WriteEntry): void {
  const isExecutable = stat!.mode & constants.S_IXUSR;
  stat!.mode |= isExecutable ? 0o755 : 0o644;
}

/** Copies a file or a package, less the packages nested in it, which have places of their own. */
function copy(from: string, to: string): Promise<void> {
  function filter(path: string): boolean {
    const folders = relative(from, path).split(sep);
    return folders[0] !== "node_modules" && !isForAnotherPlatform(folders);
  }
  return cp(from, to, { recursive: true, dereference: true, filter });
}

/** ONNX Runtime comes with a binary for every platform, each in bin/napi-VERSION/PLATFORM/ARCH. */
function isForAnotherPlatform([
  top,
  napi,
  platform = process.platform,
  arch = process.arch,
]: string[]): boolean {
  if (top !== "bin" || !napi?.startsWith("napi-")) return false;
  return platform !== process.platform || arch !== process.arch;
}
