import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  PostgresQueryCompiler,
  sql,
  type DatabaseConnection,
} from "kysely";
import pg from "pg";
import Cursor from "pg-cursor";
import { poll } from "../../common/poll.js";
import type { JobLock } from "../jobs/lock.js";
import type { Store } from "../store.js";
import { SCHEMA } from "./location.js";

/** The first half of every advisory lock's key: "schm" in ASCII. */
const LOCK_SPACE = 0x7363686d;
const LOCKS = { setUp: 1, jobs: 2 };
const CONNECTING_MS = 30_000;
const LOCK_CHECK_MS = 1000;

// With the keep-alives, the locks of a machine that has lost power are freed in a minute rather than two hours.
const SET_UP = `set search_path = ${SCHEMA}; set application_name = ${SCHEMA};
  set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3`;

export function openPostgres<Tables>(url: string): Kysely<Tables> {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECTING_MS,
    keepAlive: true,
    allowExitOnIdle: true,
    types,
  });
  // A lost connection fails the query that is using it and is replaced; unheard, it would end the process.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const onCreateConnection = async (connection: DatabaseConnection): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(SET_UP));
  };
  const dialect = new PostgresDialect({ pool, cursor: Cursor, onCreateConnection });
  dialect.createQueryCompiler = () => new NulFreeCompiler();
  return new Kysely({ dialect });
}

/** PostgreSQL fails on a text with a NUL in it, which anyone can put in a URL. */
class NulFreeCompiler extends PostgresQueryCompiler {
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value);
  }
}

/** Makes the schema if need be, and lets one process at a time set up what is in it. */
export function withSetUpLock(store: Store, setUp: (connection: Store) => Promise<void>): Promise<void> {
  return store.connection().execute(async (connection) => {
    await sql`select pg_advisory_lock(${LOCK_SPACE}, ${LOCKS.setUp})`.execute(connection);
    try {
      await connection.schema.createSchema(SCHEMA).ifNotExists().execute();
      await setUp(connection);
    } finally {
      await sql`select pg_advisory_unlock_all()`.execute(connection);
    }
  });
}

/** Does nothing if the lock is held. It is lost if the connection that holds it breaks. */
export function withAdvisoryJobLock(store: Store, work: (lock: JobLock) => Promise<void>): Promise<void> {
  return store.connection().execute(async (connection) => {
    const attempt = sql<{ held: boolean }>`select pg_try_advisory_lock(${LOCK_SPACE}, ${LOCKS.jobs}) as held`;
    if (!(await attempt.execute(connection)).rows[0]!.held) return;
    const lost = new AbortController();
    const check = async (): Promise<void> => {
      await sql`select 1`.execute(connection).catch(() => lost.abort());
    };
    const checking = poll(check, LOCK_CHECK_MS, lost.signal, () => lost.abort());
    try {
      await work({ lost: lost.signal, check });
    } finally {
      lost.abort();
      await checking;
      await sql`select pg_advisory_unlock_all()`.execute(connection);
    }
  });
}

/** Whether any other process of Scholarmatch is connected. This one must have a single connection. */
export async function isPostgresInUse(store: Store): Promise<boolean> {
  const others = await sql`select pid from pg_stat_activity
    where datname = current_database() and application_name = ${SCHEMA} and pid <> pg_backend_pid()`.execute(
    store,
  );
  return others.rows.length > 0;
}
