import { once } from "node:events";
import { messageOf, ScholarmatchError } from "../common/errors.js";

const LONGEST_CELL = 70;

/** Harvested text must not be able to drive the terminal. */
function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** Writes a line of results, waiting if the reader has fallen behind. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** Writes progress or a warning. */
export function tell(message: string): void {
  console.error(inert(message));
}

/** Writes results that may hold harvested text, each on one line. */
export function printLines(lines: string[]): Promise<void> {
  return printTable(lines.map((line) => [line]));
}

/** Writes rows in columns; the first row is the heading. */
export function printTable(rows: (string | number)[][]): Promise<void> {
  const cells = rows.map((row) => row.map((cell) => inert(String(cell)).replaceAll("\n", " ")));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  const lines = cells.map((row) => row.map((cell, at) => cell.padEnd(widths[at]!)).join("  "));
  return print(lines.map((line) => line.trimEnd()).join("\n"));
}

/** Shortens text to fit a table's cell. */
export function clip(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL - 1)}…` : text;
}

/** An ISO 8601 time, to the minute. */
export function minuteOf(time: string): string {
  return time.slice(0, 16).replace("T", " ");
}

/** The failure to report when the file that `--output` names cannot be written. */
export function notWritten(file: string, cause: unknown): ScholarmatchError {
  return new ScholarmatchError(`${file} was not written (${messageOf(cause)}); name another with --output.`, {
    cause,
  });
}
