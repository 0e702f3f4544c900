import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ScholarmatchError } from "../../common/errors.js";
import { packagePath } from "../../common/package.js";
import type { Store } from "../store.js";

declare module "../store.js" {
  interface Tables {
    migrations: { name: string };
  }
}

interface Migration {
  up(store: Store): Promise<void>;
}

/** Kysely's own migrator uses no transaction on SQLite, so a kill could leave a store half migrated. */
export async function migrate(store: Store, folder = packagePath("dist/migrations")): Promise<void> {
  const known = (await readdir(folder)).flatMap((file) => /^(\d+-.+)\.js$/.exec(file)?.[1] ?? []).sort();
  await store.schema
    .createTable("migrations")
    .ifNotExists()
    .addColumn("name", "text", (column) => column.primaryKey())
    .execute();
  if ((await pending(store, known)).length === 0) return;

  await store.transaction().execute(async (transaction) => {
    // Asked again under the lock: another process may have just done the work.
    for (const name of await pending(transaction, known)) {
      const migration = (await import(pathToFileURL(join(folder, `${name}.js`)).href)) as Migration;
      await migration.up(transaction);
      await transaction.insertInto("migrations").values({ name }).execute();
    }
  });
}

async function pending(store: Store, known: string[]): Promise<string[]> {
  const applied = (await store.selectFrom("migrations").select("name").execute()).map((row) => row.name);
  if (applied.some((name) => !known.includes(name))) {
    throw new ScholarmatchError(
      "This store was written by a newer version of Scholarmatch; upgrade Scholarmatch to open it.",
    );
  }
  return known.filter((name) => !applied.includes(name));
}
