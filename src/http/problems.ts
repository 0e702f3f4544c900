import { NoModelError, QueryError } from "../common/errors.js";
import { traceOf, type Logger } from "../common/log.js";

/** A refusal, with the status and the sentence that the visitor gets. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

interface ParserError {
  status?: number;
  type?: string;
  limit?: number;
}

/** The body parser's own messages quote the body, so they are neither sent back nor logged. */
export function problemOf(error: unknown, log: Logger): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof QueryError) return new Problem(400, error.message);
  if (error instanceof NoModelError) return new Problem(503, error.message);

  const { status = 500, type, limit } = error as ParserError;
  if (type === "entity.too.large")
    return new Problem(413, `The request is larger than ${limit! / 1024} KiB; shorten the text.`);
  if (type === "entity.parse.failed") return new Problem(400, "The request's body is not valid JSON.");
  if (status === 415)
    return new Problem(415, "The request's character set or encoding is not supported; send UTF-8.");
  if (status >= 400 && status < 500) return new Problem(status, "The request could not be read.");
  log.error(`A request failed with ${traceOf(error)}`);
  return new Problem(500, "Something went wrong on our side; the server's log has the details.");
}
