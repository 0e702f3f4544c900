import { destination, pino, stdTimeFunctions } from "pino";

const MOST_UNWRITTEN_BYTES = 2 ** 20;

/** `console` and pino both fit. */
export interface Logger {
  /** Routine events, with fields to search them by. */
  info?(fields: object, message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

export function standardLogger(): Logger {
  const stream = destination({ dest: process.stderr.fd, sync: true, maxLength: MOST_UNWRITTEN_BYTES });
  // A log on a full disk must not take the server down.
  stream.on("error", () => undefined);
  return pino({ name: "scholarmatch", timestamp: stdTimeFunctions.isoTime }, stream);
}

/** An error's kind and where it arose. Its message is left out, because it could quote a draft. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "an unknown error";
  const stack = error.stack ?? "";
  return error.name + stack.slice(stack.indexOf(error.message) + error.message.length).replace(/^.*/, "");
}
