// Which database holds a site.
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ScholarmatchError } from "../../common/errors.js";

export const DATABASE_VARIABLE = "SCHOLARMATCH_DATABASE_URL";

/** On PostgreSQL the tables keep to a schema of their own, so that the database may be another application's too. */
export const SCHEMA = "scholarmatch";

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, "scholarmatch.sqlite");
}

/** The PostgreSQL database that the environment or the data folder names for Scholarmatch, if either does. */
export function databaseUrl(dataFolder: string): string | undefined {
  const file = urlFile(dataFolder);
  const variable = process.env[DATABASE_VARIABLE];
  const url = variable || (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
  if (url === undefined || isPostgresUrl(url)) return url;
  throw new ScholarmatchError(
    `${variable ? DATABASE_VARIABLE : file} must be an address such as postgres://user:password@db.example.org/scholarmatch.`,
  );
}

export function rememberDatabaseUrl(dataFolder: string, url: string): Promise<void> {
  return writeFile(urlFile(dataFolder), `${url}\n`, { mode: 0o600 });
}

function urlFile(dataFolder: string): string {
  return join(dataFolder, "database-url");
}

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//.test(url);
}
