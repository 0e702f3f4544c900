import type { Work } from "../../../corpus/work.js";
import { entryAt, type Entry, type Finding } from "../entry.js";
import type { Input, ReadOptions } from "../input.js";
import { checkDistinct, readTables, type Header } from "../tables/table.js";
import { dspaceReader, isDspaceHeader } from "./dspace.js";
import { fieldNamed, checkWork, type OnUnknown } from "./format.js";

const HEADER: Header = {
  matches: (names) => isDspaceHeader(names) || (has(names, "id") && has(names, "title")),
  description: 'the columns "id" and "title"',
  holdsTitles: (name) => fieldNamed(name) === "title" || isDspaceHeader([name]),
};

/** The works in a table that has the columns of the work format, or those of DSpace's metadata export. */
export async function* tableEntries(
  input: Input,
  options: ReadOptions,
  onUnknown: OnUnknown,
): AsyncGenerator<Entry> {
  for (const { columns, rows } of await readTables(input, HEADER, options)) {
    const read = has(columns, "title")
      ? workReader(input, columns, onUnknown)
      : dspaceReader(columns, onUnknown);
    for await (const row of rows) yield "problem" in row ? row : entryAt(row.place, () => read(row.cells));
  }
}

function has(columns: string[], field: keyof Work): boolean {
  return columns.some((name) => fieldNamed(name) === field);
}

function workReader(input: Input, columns: string[], onUnknown: OnUnknown): (cells: string[]) => Finding {
  const fields = columns.map(fieldNamed);
  checkDistinct(input.name, fields);
  const names = columns.map((name, at) => fields[at] ?? (name || `column ${at + 1}`));
  return (cells) => ({
    work: checkWork(Object.fromEntries(cells.map((cell, at) => [names[at]!, cell])), onUnknown),
  });
}
