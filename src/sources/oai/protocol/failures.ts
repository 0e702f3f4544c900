import { ScholarmatchError } from "../../../common/errors.js";

/** No reply came. `passing` unless trying again is pointless, as with a certificate that is not trusted. */
export class UnreachableError extends ScholarmatchError {
  override readonly name = "UnreachableError";

  constructor(
    message: string,
    readonly passing: boolean,
  ) {
    super(message);
  }
}

/** The server asks for a pause, and may say until when. */
export class BusyError extends ScholarmatchError {
  override readonly name = "BusyError";

  constructor(
    message: string,
    readonly retryAt?: Date,
  ) {
    super(message);
  }
}

/** Something other than OAI-PMH answered: a web page, a firewall, a redirect that is not followed. */
export class NotOaiError extends ScholarmatchError {
  override readonly name = "NotOaiError";

  constructor(
    message: string,
    readonly page?: { url: URL; text: string },
  ) {
    super(message);
  }
}

/** The server failed over this one request, perhaps because of one record. Others may well succeed. */
export class BadPageError extends ScholarmatchError {
  override readonly name = "BadPageError";

  constructor(
    url: string,
    readonly fault: string,
    readonly passing = false,
  ) {
    super(
      `A reply from ${url} cannot be used, as ${fault}; if that lasts, tell the repository's administrator.`,
    );
  }
}

/** The server answered with one or more of the protocol's errors. */
export class OaiError extends ScholarmatchError {
  override readonly name = "OaiError";

  constructor(
    url: string,
    private readonly errors: { code: string; message: string }[],
  ) {
    const said = errors.map(({ code, message }) => (message ? `${code}: ${message}` : code)).join("; ");
    super(
      `${url} refused the request (${said.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 300)}); check the set and format.`,
    );
  }

  has(code: string): boolean {
    return this.errors.some((error) => error.code === code);
  }
}

export function isOaiError(error: unknown, code: string): error is OaiError {
  return error instanceof OaiError && error.has(code);
}

/** Whether the server is there, and only failed to give what was asked of it. */
export function isRefusal(error: unknown): error is OaiError | BadPageError | NotOaiError {
  return error instanceof OaiError || error instanceof BadPageError || error instanceof NotOaiError;
}
