import { ScholarmatchError } from "../../../common/errors.js";
import { startsWith, type Input, type ReadOptions } from "../input.js";
import { readCell } from "./cells.js";
import type { Row, Sheet } from "./grid.js";
import { isTotalsRow } from "./totals.js";

export interface Table {
  /** As written. A column may have no name. */
  columns: string[];
  /** The rows that hold anything, each up to its last value. */
  rows: AsyncIterable<Row>;
}

/** How to tell the header from titles and notes above it. */
export interface Header {
  matches: (names: string[]) => boolean;
  /** Completes "no row that names ...". */
  description: string;
  /** Whether a column holds titles, which may read like the label of a row of totals. */
  holdsTitles: (name: string) => boolean;
}

const ZIP = Buffer.from("PK\x03\x04", "latin1");
const MOST_ROWS_ABOVE_HEADER = 50;

/** The table in a CSV or TSV file, or one for each sheet of a workbook that has the header. */
export async function readTables(input: Input, header: Header, options: ReadOptions): Promise<Table[]> {
  const tables: Table[] = [];
  for (const sheet of await readSheets(input, options)) {
    const table = await findTable(sheet, header, options);
    if (table) tables.push(table);
    else if (sheet.name)
      options.warn(`left out sheet "${sheet.name}", where no row names ${header.description}`);
  }
  if (tables.length === 0)
    throw new ScholarmatchError(
      `${input.name} has no row near its top that names ${header.description}; add or correct the header.`,
    );
  return tables;
}

/** `meanings` says what each column is read as. */
export function checkDistinct(file: string, meanings: (string | undefined)[]): void {
  const twice = meanings.find((meaning, at) => meaning && meanings.indexOf(meaning) < at);
  if (twice) throw new ScholarmatchError(`${file} has two columns for ${twice}; join them, or remove one.`);
}

async function readSheets(input: Input, options: ReadOptions): Promise<Sheet[]> {
  if (startsWith(input, ZIP)) return (await import("./workbook.js")).readWorkbook(input);
  return [await (await import("./delimited.js")).readDelimited(input, options)];
}

async function findTable(sheet: Sheet, header: Header, options: ReadOptions): Promise<Table | undefined> {
  for (const grid of sheet.readings) {
    for (let above = 0; above <= MOST_ROWS_ABOVE_HEADER; above++) {
      const { done, value: row } = await grid.next();
      if (done) break;
      const columns = "cells" in row ? row.cells.map(readCell) : [];
      if (header.matches(columns)) return { columns, rows: rowsUnder(columns, grid, header, options) };
    }
    await grid.return();
  }
  return undefined;
}

async function* rowsUnder(
  columns: string[],
  grid: AsyncIterable<Row> | Iterable<Row>,
  header: Header,
  options: ReadOptions,
): AsyncGenerator<Row> {
  for await (const row of grid) {
    if ("problem" in row) {
      yield row;
      continue;
    }
    const cells = row.cells.map(readCell);
    cells.length = cells.findLastIndex(Boolean) + 1;
    // Skips blank rows, and the header where files were joined.
    if (cells.every((cell, at) => cell === columns[at])) continue;
    if (isTotalsRow(cells, (column) => header.holdsTitles(columns[column] ?? ""))) {
      options.warn(`left out ${row.place}, which sums up the others`);
      continue;
    }
    yield { place: row.place, ...(cells.length > columns.length ? overflowOf(cells, columns) : { cells }) };
  }
}

function overflowOf(cells: string[], columns: string[]): { problem: string } {
  return {
    problem: `it has ${cells.length} cells for ${columns.length} columns; put quotes round values that hold the separator`,
  };
}
