import { ScholarmatchError } from "../../../common/errors.js";
import { LONGEST_RECORD, openInput, type Input } from "../input.js";
import { unicodeText } from "../text.js";

/** A problem never quotes the line, which may be confidential. */
export type JsonLine = { line: number; value: unknown } | { line: number; problem: string };

const DEEPEST_NESTING = 32;

/** Each non-blank line of a file, gzipped or not, or of standard input for "-". */
export async function* readJsonLines(file: string): AsyncGenerator<JsonLine> {
  yield* jsonLinesOf(await openInput(file));
}

export async function* jsonLinesOf(input: Input): AsyncGenerator<JsonLine> {
  let line = 1;
  let text = "";
  let afterReturn = false;
  for await (const chunk of unicodeText(input)) {
    const pieces = chunk.slice(afterReturn && chunk.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith("\r");
    for (const [at, piece] of pieces.entries()) {
      text += piece;
      checkLength(input, line, text.length);
      if (at === pieces.length - 1) break;
      if (text.trim()) yield parseJson(line, text);
      text = "";
      line++;
    }
  }
  if (text.trim()) yield parseJson(line, text);
}

export function checkLength(input: Input, line: number, length: number): void {
  if (length > LONGEST_RECORD)
    throw new ScholarmatchError(
      `Line ${line} of ${input.name} begins a record of more than ${LONGEST_RECORD.toLocaleString("en")} characters; shorten it, or put one record on each line.`,
    );
}

export function parseJson(line: number, text: string): JsonLine {
  let value: unknown;
  try {
    // Trimming also drops the byte-order marks that joining files leaves at the start of lines.
    value = JSON.parse(text.trim());
  } catch {
    return { line, problem: "it is not valid JSON" };
  }
  if (nestsDeeperThan(DEEPEST_NESTING, value))
    return { line, problem: `it is nested more than ${DEEPEST_NESTING} levels deep` };
  return { line, value };
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}
