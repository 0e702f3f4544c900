import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from "kysely";
import { codeOf } from "../../common/errors.js";

const LOCK_WAIT_MS = 60_000;
const LONGEST_PAUSE_MS = 50;
const IDLE_CONNECTIONS = 2;
const KEPT_STATEMENTS = 32;

/** Only a new file takes the page size, and only if it is set first. */
const SET_UP = [
  "page_size = 16384",
  "journal_mode = WAL",
  "journal_size_limit = 67108864",
  "secure_delete = ON",
];

export function openSqlite<Tables>(file: string): Kysely<Tables> {
  const dialect = new SqliteDialect({ database: undefined as never });
  dialect.createDriver = () => new PatientDriver(file);
  return new Kysely({ dialect });
}

/** Node has no file locks, but SQLite takes one for a transaction. Does nothing if the lock is held. */
export async function withFileLock(file: string, work: () => Promise<void>): Promise<void> {
  const database = lock(file, "pragma journal_mode = memory; begin immediate");
  if (database) await work().finally(() => database.close());
}

/** Whether any process has the database open. One that is missing or damaged is taken to be free. */
export function isSqliteInUse(file: string): boolean {
  try {
    return !lock(file, "pragma locking_mode = exclusive; begin exclusive")?.close();
  } catch {
    return false;
  }
}

function lock(file: string, statements: string): Database.Database | undefined {
  const database = new Database(file, { timeout: 0 });
  try {
    return database.exec(statements);
  } catch (error) {
    database.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}

function isBusy(error: unknown): boolean {
  return String(codeOf(error)).startsWith("SQLITE_BUSY");
}

/**
 * Kysely's own driver has one connection, which waits for a lock with the whole process halted. With this one, a
 * server goes on answering while one of its writes waits for another process.
 */
class PatientDriver implements Driver {
  private readonly idle: Connection[] = [];
  private readonly open = new Set<Connection>();

  constructor(private readonly file: string) {}

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<Connection> {
    const spare = this.idle.pop();
    if (spare) return spare;
    const connection = new Connection(new Database(this.file, { timeout: 0 }));
    this.open.add(connection);
    for (const setting of SET_UP) await run(connection, `pragma ${setting}`);
    return connection;
  }

  releaseConnection(connection: Connection): Promise<void> {
    if (this.open.has(connection) && this.idle.length < IDLE_CONNECTIONS) this.idle.push(connection);
    else this.close(connection);
    return Promise.resolve();
  }

  /** A deferred transaction that reads and then writes fails at once if another process wrote in between. */
  beginTransaction(connection: Connection, { accessMode }: TransactionSettings): Promise<void> {
    return run(connection, accessMode === "read only" ? "begin" : "begin immediate");
  }

  commitTransaction(connection: Connection): Promise<void> {
    return run(connection, "commit");
  }

  /** On a full disk SQLite has rolled back already, and a second try would hide the cause. */
  async rollbackTransaction(connection: Connection): Promise<void> {
    if (connection.database.inTransaction) await run(connection, "rollback");
  }

  destroy(): Promise<void> {
    for (const connection of this.open) this.close(connection);
    return Promise.resolve();
  }

  private close(connection: Connection): void {
    this.open.delete(connection);
    connection.database.close();
  }
}

interface Prepared {
  statement: Database.Statement;
  /** Missing if it gives no rows. */
  rowOf?: (values: unknown[]) => object;
}

class Connection implements DatabaseConnection {
  private readonly statements = new Map<string, Prepared>();

  constructor(readonly database: Database.Database) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return this.execute(query);
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
        await setTimeout(pause);
      }
    }
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- Kysely asks for an asynchronous generator.
  async *streamQuery<Row>({ sql, parameters }: CompiledQuery): AsyncGenerator<QueryResult<Row>> {
    for (const row of this.database.prepare(sql).iterate(parameters)) yield { rows: [row as Row] };
  }

  private execute<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const { statement, rowOf } = this.prepared(sql);
    if (rowOf) return { rows: (statement.all(parameters) as unknown[][]).map(rowOf) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  private prepared(sql: string): Prepared {
    if (!this.statements.has(sql)) {
      if (this.statements.size >= KEPT_STATEMENTS) this.statements.clear();
      this.statements.set(sql, prepare(this.database, sql));
    }
    return this.statements.get(sql)!;
  }
}

/** Rows come as lists and are named here, which takes a third less time than better-sqlite3 does over it. */
function prepare(database: Database.Database, sql: string): Prepared {
  const statement = database.prepare(sql);
  if (!statement.reader) return { statement };
  const names = statement.columns().map(({ name }) => name);
  const blank = Object.fromEntries<unknown>(names.map((name) => [name, null]));
  const rowOf = (values: unknown[]): object => {
    const row = { ...blank };
    for (let at = 0; at < names.length; at++) if (values[at] !== null) row[names[at]!] = values[at];
    return row;
  };
  return { statement: statement.raw(), rowOf };
}

async function run(connection: Connection, statement: string): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw(statement));
}
