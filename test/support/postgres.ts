// A PostgreSQL server of the run's own, started when a test first needs it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** With TEST_DATABASE=postgres, every store that `scratchStore` or `college` makes is on PostgreSQL. */
export const ON_POSTGRES = process.env.TEST_DATABASE === "postgres";

const DEBIAN = "/usr/lib/postgresql";

let server;
let databases = 0;

/** The address of a new, empty database. */
export async function scratchDatabase() {
  const { url } = await (server ??= startPostgres());
  const name = `site${++databases}`;
  await query(`${url}/postgres`, `create database ${name}`);
  return `${url}/${name}`;
}

export async function placeOnTestDatabase(folder) {
  const isPlaced = ["database-url", "scholarmatch.sqlite"].some((name) => existsSync(join(folder, name)));
  if (!ON_POSTGRES || isPlaced) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "database-url"), await scratchDatabase());
}

export async function query(url, text) {
  const { Client } = await import("pg");
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function stopPostgres() {
  if (!server) return;
  const { child, folder } = await server;
  child.kill("SIGQUIT");
  await once(child, "exit");
  rmSync(folder, { recursive: true });
}

async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "scholarmatch-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const folders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((each) => join(DEBIAN, each, "bin")) : [];
  const options = { ...owner, cwd: folder, env: { PATH: [...folders, process.env.PATH].join(":") } };

  const cluster = ["--username=tester", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
  execFileSync("initdb", [...cluster, folder], options);
  const port = await freePort();
  const settings = [
    "fsync=off",
    "max_connections=500",
    "unix_socket_directories=",
    "listen_addresses=127.0.0.1",
  ];
  const args = ["-D", folder, "-p", String(port), ...settings.map((setting) => `--${setting}`)];
  const child = spawn("postgres", args, { ...options, stdio: "ignore" });
  const url = `postgres://tester@127.0.0.1:${port}`;
  while (!(await query(`${url}/postgres`, "select 1").catch(() => false))) {
    if (child.exitCode !== null) throw new Error("PostgreSQL did not start.");
    await setTimeout(50);
  }
  return { url, child, folder };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
