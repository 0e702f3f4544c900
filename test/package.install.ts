// Installs the committed tree in the three ways that people do. It needs an npm registry.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { packagePath } from "../src/common/package.js";
import { scratchFolder } from "./support/scratch.js";
import { ask, whenReady } from "./support/servers.js";

// npm hands its configuration down to scripts, and a user's project has none of ours.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name)),
);
const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env }).catch((error) =>
    assert.fail(error.message + error.stdout),
  );

const CONSUMER = `
  import express from "express";
  import { createPlugin, type Answer } from "scholarmatch";

  const plugin = await createPlugin({ data: "./data" });
  express().use("/recommend", plugin.router).use(plugin.injectWidgets());
  export const ask = (): Promise<Answer> => plugin.recommend("venues", { title: "Soil" });
  // @ts-expect-error A title is text.
  export const misuse = () => plugin.recommend("venues", { title: 7 });
  await plugin.close();
`;

async function assertDemoRuns(cwd, program, ...args) {
  // In a group of its own, because npm does not pass signals on through its shell.
  const child = spawn(program, args, { cwd, env: { ...env, PORT: "0" }, detached: true });
  const { origin } = await whenReady(child);
  try {
    const { results } = await ask(origin, "venues", {
      title: "Deep neural networks for image classification",
    });
    assert.ok(results[0].evidence.length > 0);
    assert.equal((await fetch(`${origin}/recommend/widget.js`)).status, 200);
    assert.equal((await fetch(`${origin}/submit`)).status, 200);
  } finally {
    process.kill(-child.pid);
  }
}

async function assertInstalls(specifier) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", specifier);
  await assertDemoRuns(project, join(project, "node_modules/.bin/scholarmatch"), "demo");
  assert.ok(existsSync(join(project, "node_modules/scholarmatch/dist/scholarmatch-ojs.tar.gz")));
  await run(project, join(project, "node_modules/.bin/scholarmatch"), "ojs-plugin");
  writeFileSync(join(project, "host.mts"), CONSUMER);
  await run(
    project,
    packagePath("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "host.mts",
  );
  await run(project, process.execPath, "host.mjs");
}

describe("the package", () => {
  let clone;
  before(async () => {
    clone = scratchFolder();
    await run(clone, "git", "clone", "--quiet", packagePath(""), ".");
  });

  it("starts in a fresh clone with one command, which changes no tracked file", async () => {
    await assertDemoRuns(clone, "npm", "start");
    assert.equal((await run(clone, "git", "status", "--porcelain")).stdout, "");
  });

  it("installs from its tarball", async () => {
    const { stdout } = await run(clone, "npm", "pack", "--silent");
    await assertInstalls(join(clone, stdout.trim().split("\n").at(-1)));
  });

  it("installs from a git URL", () => assertInstalls(`git+${pathToFileURL(clone)}`));
});
