import { strFromU8, unzipSync } from "fflate";
import readExcelFile, { type SheetData } from "read-excel-file/universal";
import { ScholarmatchError } from "../../../common/errors.js";
import { MEGABYTE, readWhole, type Input } from "../input.js";
import type { Grid, Sheet } from "./grid.js";

/** Packed, unpacked, and with every use of a shared string written out. */
const MOST_MEGABYTES = 256;
const MOST_CELLS = 20_000_000;
const ADDRESS = /\sr\s{0,9}=\s{0,9}["']([A-Z]*)(\d+)/g;

/** Every sheet of an XLSX workbook. */
export async function readWorkbook(input: Input): Promise<Sheet[]> {
  const bytes = await readWhole(input, MOST_MEGABYTES);
  try {
    checkExpansion(input, bytes);
    const sheets = await readExcelFile(bytes);
    const rows = sheets.flatMap(({ data }) => data);
    checkSize(input, sum(rows.map((row) => sum(row.map((cell) => textOf(cell).length)))));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      readings: [rowsOf(data, sheets.length > 1 ? `sheet "${sheet}", row` : "row")],
    }));
  } catch (error) {
    if (error instanceof ScholarmatchError) throw error;
    const message = `${input.name} is damaged or is not an XLSX workbook; save it as XLSX or CSV.`;
    throw new ScholarmatchError(message, { cause: error });
  }
}

/** A small workbook can unpack to any size, and its reader fills in every cell up to the farthest one. */
function checkExpansion(input: Input, bytes: Buffer): void {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      checkSize(input, (size += originalSize));
      return name.endsWith(".xml");
    },
  });
  if (sum(Object.values(parts).map((part) => cellsSpanned(strFromU8(part, true)))) > MOST_CELLS)
    throw new ScholarmatchError(
      `The sheets of ${input.name} span more than ${MOST_CELLS.toLocaleString("en")} cells; delete stray rows and columns, or save it as CSV.`,
    );
}

function checkSize(input: Input, size: number): void {
  if (size > MOST_MEGABYTES * MEGABYTE)
    throw new ScholarmatchError(`${input.name} unpacks to more than ${MOST_MEGABYTES} MB; save it as CSV.`);
}

function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row] of xml.matchAll(ADDRESS)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function* rowsOf(data: SheetData, label: string): Grid {
  for (const [at, row] of data.entries()) yield { place: `${label} ${at + 1}`, cells: row.map(textOf) };
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace("T00:00:00.000Z", "");
  return typeof cell === "string" ? cell : cell === null ? "" : JSON.stringify(cell);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
