import { stringify } from "csv-stringify/sync";
import { joinList, writeCell } from "./cells.js";

/** Excel needs the byte-order mark to take a file for UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A whole CSV file, in which no cell can act as a formula. */
export function csvText(columns: readonly string[], records: Record<string, unknown>[]): string {
  return BYTE_ORDER_MARK + csvOf([columns]) + csvRows(columns, records);
}

/** Further rows for such a file. */
export function csvRows(columns: readonly string[], records: Record<string, unknown>[]): string {
  return csvOf(records.map((record) => columns.map((name) => cellOf(record[name]))));
}

function csvOf(rows: readonly (readonly string[])[]): string {
  return stringify([...rows], { record_delimiter: "windows", quoted_match: /[;\t\r\n]/ });
}

function cellOf(value: unknown): string {
  if (value === undefined) return "";
  if (typeof value === "string") return writeCell(value);
  const isList = Array.isArray(value) && value.every((item) => typeof item === "string");
  return writeCell(isList ? joinList(value) : JSON.stringify(value));
}
