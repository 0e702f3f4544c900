import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ScholarmatchError } from "../common/errors.js";

type Needs = Partial<Record<"dependencies" | "optionalDependencies" | "peerDependencies", object>> & {
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
};

/**
 * Every installed package that `root` needs at run time: its real folder, by the folder that it should have in a
 * self-contained copy. This holds however they were installed, in a checkout or among a host's own packages.
 */
export function layOutDependencies(root: string): Map<string, string> {
  const layout = new Map<string, string>();
  // `scopes` are the folders in whose node_modules Node will look, nearest first.
  const pending = [{ real: root, scopes: [""] }];
  for (const { real, scopes } of pending) {
    for (const [name, found] of installedNeedsOf(real)) {
      const visible = scopes.map((scope) => layout.get(join(scope, "node_modules", name))).find(Boolean);
      if (visible === found) continue;
      const parents = visible ? scopes : [""];
      const place = join(parents[0]!, "node_modules", name);
      layout.set(place, found);
      pending.push({ real: found, scopes: [place, ...parents] });
    }
  }
  return layout;
}

function* installedNeedsOf(folder: string): Generator<[name: string, real: string]> {
  const manifest = join(folder, "package.json");
  const needs = JSON.parse(readFileSync(manifest, "utf8")) as Needs;
  const { dependencies = {}, optionalDependencies = {}, peerDependencies = {} } = needs;
  const peers = Object.keys(peerDependencies).filter((name) => !needs.peerDependenciesMeta?.[name]?.optional);
  for (const name of new Set([...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers])) {
    const places = createRequire(manifest).resolve.paths(`${name}/package.json`) ?? [];
    const found = places.map((place) => join(place, name)).find(existsSync);
    if (found) yield [name, realpathSync(found)];
    else if (name in dependencies && !(name in optionalDependencies)) {
      throw new ScholarmatchError(
        `The package ${name} is not installed; run \`npm install\` and pack again.`,
      );
    }
  }
}
