import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { extract, list } from "tar";
import { cli, toLines } from "../support/cli.js";
import { names, SOIL, WORKS } from "../support/college.js";
import { scratchFile, scratchFolder } from "../support/scratch.js";
import { ask, whenReady } from "../support/servers.js";

describe("the packed archive", () => {
  let cwd, file;
  before(async () => {
    cwd = scratchFolder();
    file = join(cwd, "packed.tar.gz");
    const usual = process.umask(0o077);
    const { status, stderr } = await cli(["pack", "--with-node", "--output", file]);
    process.umask(usual);
    assert.equal(status, 0, stderr);
  });

  it("can be read by every user, though it was packed under a strict umask", async () => {
    const modes = new Set();
    await list({ file, onReadEntry: ({ mode }) => modes.add(mode) });
    assert.deepEqual(modes, new Set([0o644, 0o755]));
  });

  it("imports, trains and serves with no npm, compiler or Node on the path", async () => {
    await extract({ file, cwd });
    assert.equal(existsSync(join(cwd, "scholarmatch/node_modules/mocha")), false);

    const PATH = join(cwd, "tools");
    mkdirSync(PATH);
    for (const tool of ["dirname", "readlink"]) symlinkSync(`/usr/bin/${tool}`, join(PATH, tool));
    const command = join(cwd, "scholarmatch/bin/scholarmatch");
    const options = { cwd, env: { PATH }, stdio: "pipe" };
    execFileSync(command, ["import", scratchFile("works.jsonl", toLines(WORKS))], options);
    execFileSync(command, ["train"], options);
    const { origin } = await whenReady(spawn(command, ["serve", "--port", "0"], options));
    assert.equal(names(await ask(origin, "venues", SOIL))[0], "Journal of Imaginary Soils");
    for (const page of ["/", "/widget.js", "/admin"]) assert.ok((await fetch(origin + page)).ok, page);
  });
});
