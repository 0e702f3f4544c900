/** A failure that its message fully explains: one plain sentence, fit to show to whoever caused it. */
export class ScholarmatchError extends Error {
  override readonly name: string = "ScholarmatchError";
}

/** The query is at fault. The message names the field and never repeats a draft's text. */
export class QueryError extends ScholarmatchError {
  override readonly name = "QueryError";
}

/** The task or method has not been trained yet. */
export class NoModelError extends ScholarmatchError {
  override readonly name = "NoModelError";
}

/** As the system, SQLite and PostgreSQL say it. */
const DISK_FULL = new Set<unknown>(["ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "53100"]);
export const DISK_IS_FULL = "The disk is full; make room and try again.";

export function messageOf(error: unknown): string {
  if (DISK_FULL.has(codeOf(error))) return DISK_IS_FULL;
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}
