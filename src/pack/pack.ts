import { chmod, cp, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { create } from "tar";
import packageJson from "../../package.json" with { type: "json" };
import { packagePath } from "../package.js";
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
    for (const path of new Set([...shipped, "deploy", "package.json", "README.md", "LICENSE"])) {
      await copy(packagePath(path), join(root, path));
    }
    for (const [place, real] of layOutDependencies(packagePath(""))) await copy(real, join(root, place));
    if (withNode) await copy(process.execPath, join(root, "bin/node"));
    await copy(packagePath("deploy/scholarmatch.sh"), join(root, "bin/scholarmatch"));
    await chmod(join(root, "bin/scholarmatch"), 0o755);
    await create({ file: join(stage, "archive"), cwd: stage, gzip: { level: 3 }, portable: true }, [ROOT]);
    await rename(join(stage, "archive"), file);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

function copy(from: string, to: string): Promise<void> {
  const filter = (path: string): boolean => isNeeded(relative(from, path).split(sep));
  return cp(from, to, { recursive: true, dereference: true, filter });
}

/** Nested packages have places of their own, and ONNX Runtime comes with a binary for every platform. */
function isNeeded([first, second, platform = process.platform, arch = process.arch]: string[]): boolean {
  if (first === "bin" && second?.startsWith("napi-"))
    return platform === process.platform && arch === process.arch;
  return first !== "node_modules";
}
