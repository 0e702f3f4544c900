// Preloaded into a command, it sends that process SIGKILL just before its KILL_COUNT-th write that matches KILL_AT.
// A write is an SQL statement on either database, or "writeFile PATH", "rename PATH" or "rm PATH".
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";
import Database from "better-sqlite3";
import pg from "pg";

const pattern = new RegExp(process.env.KILL_AT);
let left = Number(process.env.KILL_COUNT);

function watch(owner, method, describe) {
  const original = owner[method];
  owner[method] = function (...args) {
    if (pattern.test(describe(args[0], this)) && --left === 0) process.kill(process.pid, "SIGKILL");
    return original.apply(this, args);
  };
}

const statements = Object.getPrototypeOf(new Database(":memory:").prepare("select 1"));
for (const method of ["run", "all"]) watch(statements, method, (_, { source }) => source);
watch(pg.Client.prototype, "query", String);
for (const method of ["writeFile", "rename", "rm"]) watch(files, method, (path) => `${method} ${path}`);
syncBuiltinESMExports();
