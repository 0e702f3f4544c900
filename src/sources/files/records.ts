import { ScholarmatchError } from "../../errors.js";
import { isObject } from "../../json.js";
import type { Input, ReadOptions } from "./input.js";
import { jsonObjectsOf } from "./json-documents.js";
import { jsonLinesOf, type JsonLine } from "./json-lines.js";
import { foldName } from "./tables/cells.js";
import { readTables } from "./tables/table.js";
import { headText } from "./text.js";

/** An array of objects, or an object that is spread over lines, perhaps under a comment or a code fence. */
const JSON_DOCUMENT = /^(?:(?:\/\/|```).*\n)?\s*(?:\[\s*[{\]]|\{(?:\s*"\w+"\s*:\s*\[)?[ \t]*[\r\n])/;
/** Any line will do, since the first may be the broken one. In a table, this quotation mark would be doubled. */
const JSON_LINE = /^[ \t]*\{[ \t]*"[^"]/m;

/** A format of flat records, whose fields may be named in any case. */
export interface RecordFormat {
  fields: readonly string[];
  /** Those by which a table's header is known. */
  required: readonly string[];
}

export type FileRecord = { place: string } & ({ value: Record<string, unknown> } | { problem: string });

/** The values in a file of JSON or JSON Lines. Nothing, if the file is neither. */
export function jsonValuesOf(input: Input): AsyncIterable<JsonLine> | undefined {
  const head = headText(input);
  if (JSON_DOCUMENT.test(head)) return jsonObjectsOf(input);
  return JSON_LINE.test(head) || /^\s*(?:\{|$)/.test(head) ? jsonLinesOf(input) : undefined;
}

/** The records in JSON, JSON Lines or a table, each with the fields of the format and no others. */
export async function* recordsOf(
  input: Input,
  { fields, required }: RecordFormat,
  options: ReadOptions,
): AsyncGenerator<FileRecord> {
  const byName = new Map(fields.map((field) => [foldName(field), field]));
  const fieldOf = (name: string): string | undefined => byName.get(name) ?? byName.get(foldName(name));

  const lines = jsonValuesOf(input);
  if (lines) {
    for await (const line of lines) yield { place: `line ${line.line}`, ...recordIn(line, fieldOf) };
    return;
  }
  const header = {
    matches: (names: string[]) => required.every((field) => names.map(fieldOf).includes(field)),
    description: `the columns ${new Intl.ListFormat("en-GB").format(required.map((field) => `"${field}"`))}`,
  };
  for (const { columns, rows } of await readTables(input, header, options)) {
    const named = columns.map(fieldOf);
    const twice = named.find((field, at) => field && named.indexOf(field) < at);
    if (twice) throw new ScholarmatchError(`${input.name} has two columns for ${twice}; remove one.`);
    for await (const row of rows)
      yield "problem" in row ? row : { place: row.place, value: recordOf(named, row.cells) };
  }
}

function recordIn(
  line: JsonLine,
  fieldOf: (name: string) => string | undefined,
): { value: Record<string, unknown> } | { problem: string } {
  if ("problem" in line) return { problem: line.problem };
  if (!isObject(line.value)) return { problem: "it is not a JSON object" };
  return { value: recordOf(Object.keys(line.value).map(fieldOf), Object.values(line.value)) };
}

function recordOf(fields: (string | undefined)[], values: unknown[]): Record<string, unknown> {
  return Object.fromEntries(fields.flatMap((field, at) => (field ? [[field, values[at]]] : [])));
}
