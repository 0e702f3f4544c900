import { ScholarmatchError } from "../../../errors.js";
import { startsWith, type Input, type ReadOptions } from "../input.js";
import { readCell } from "./cells.js";
import type { Grid, Row, Sheet } from "./grid.js";

export interface Table {
  /** As written. A column may have no name. */
  columns: string[];
  /** The rows that hold anything, each with a value, perhaps empty, for every column. */
  rows: AsyncIterable<Row>;
}

/** How to tell the header from titles and notes above it. */
export interface Header {
  matches: (names: string[]) => boolean;
  /** Completes "no row that names ...". */
  description: string;
}

const ZIP = Buffer.from("PK\x03\x04", "latin1");
const MOST_ROWS_ABOVE_HEADER = 50;

/** The table in a CSV or TSV file, or one for each sheet of a workbook that has the header. */
export async function readTables(input: Input, header: Header, options: ReadOptions): Promise<Table[]> {
  const tables: Table[] = [];
  for (const sheet of await readSheets(input, options)) {
    const table = await findTable(sheet, header);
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

async function readSheets(input: Input, options: ReadOptions): Promise<Sheet[]> {
  if (startsWith(input, ZIP)) return (await import("./workbook.js")).readWorkbook(input);
  return [await (await import("./delimited.js")).readDelimited(input, options)];
}

async function findTable(sheet: Sheet, header: Header): Promise<Table | undefined> {
  for (const grid of sheet.readings) {
    for (let above = 0; above <= MOST_ROWS_ABOVE_HEADER; above++) {
      const { done, value: row } = await grid.next();
      if (done) break;
      const columns = "cells" in row ? row.cells.map(readCell) : [];
      if (header.matches(columns)) return { columns, rows: rowsUnder(columns, grid) };
    }
    await grid.return();
  }
  return undefined;
}

async function* rowsUnder(columns: string[], grid: Grid): AsyncGenerator<Row> {
  for await (const row of grid) {
    if ("problem" in row) {
      yield row;
      continue;
    }
    const values = row.cells.map(readCell);
    const width = values.findLastIndex(Boolean) + 1;
    const cells = columns.map((_, at) => values[at] ?? "");
    // Files that were joined repeat their header.
    if (width === 0 || cells.every((cell, at) => cell === columns[at])) continue;
    if (width <= columns.length) yield { place: row.place, cells };
    else
      yield {
        place: row.place,
        problem: `it has ${width} cells for ${columns.length} columns; put quotes round values that hold the separator`,
      };
  }
}
