import { destination, pino } from "pino";

/** `console` and pino both fit. */
export interface Logger {
  warn(message: string): void;
  error(message: string): void;
}

export function standardLogger(): Logger {
  return pino({ name: "scholarmatch" }, destination({ dest: process.stderr.fd, sync: true }));
}

/** An error's kind and where it arose. Its message is left out, because it could quote a draft. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "an unknown error";
  const stack = error.stack ?? "";
  return error.name + stack.slice(stack.indexOf(error.message) + error.message.length).replace(/^.*/, "");
}
