import { once } from "node:events";

/** Harvested text must not be able to drive the terminal. */
export function inert(text: string): string {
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

/** Writes rows in columns; the first row is the heading. */
export function printTable(rows: (string | number)[][]): Promise<void> {
  const cells = rows.map((row) => row.map((cell) => inert(String(cell)).replaceAll("\n", " ")));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  const lines = cells.map((row) => row.map((cell, at) => cell.padEnd(widths[at]!)).join("  "));
  return print(lines.map((line) => line.trimEnd()).join("\n"));
}
