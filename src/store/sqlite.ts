import Database from "better-sqlite3";
import { CompiledQuery, Kysely, SqliteDialect, SqliteDriver } from "kysely";
import type { DatabaseConnection } from "kysely";
import { codeOf } from "../errors.js";

const LOCK_WAIT_MS = 60_000;

/** A deferred transaction that reads and then writes fails at once if another process wrote in between. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

export function openSqlite<Tables>(file: string): Kysely<Tables> {
  const database = new Database(file, { timeout: LOCK_WAIT_MS });
  database.pragma("journal_mode = WAL");
  database.pragma("journal_size_limit = 67108864");
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new ImmediateDriver({ database });
  return new Kysely({ dialect });
}

/** Node has no file locks, but SQLite takes one for a transaction. Does nothing if the lock is held. */
export async function withFileLock(file: string, work: () => Promise<void>): Promise<void> {
  const database = new Database(file, { timeout: 0 });
  try {
    database.exec("pragma journal_mode = memory; begin immediate");
  } catch (error) {
    database.close();
    if (codeOf(error) === "SQLITE_BUSY") return;
    throw error;
  }
  await work().finally(() => database.close());
}
