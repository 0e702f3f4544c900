import { isObject } from "../../common/json.js";
import { oneOf } from "../../common/words.js";
import { RowProblem } from "./entry.js";
import type { ImportOptions } from "./importer.js";
import { openInput, type Input } from "./input.js";
import { jsonValuesOf } from "./json/values.js";
import { FileReports, type FileReport } from "./report.js";
import { foldName, joinList } from "./tables/cells.js";
import { checkDistinct, readTables, type Table } from "./tables/table.js";

/** A kind of flat record, which may come as a table or as JSON. */
export interface RowFormat<Column extends string> {
  /** Completes "it holds no ...". */
  items: string;
  /** Each column with its other names. Letter case, spaces and punctuation do not matter. */
  columns: Record<Column, readonly string[]>;
  /** What every row has to give. Of an inner list, any one will do. */
  required: readonly (Column | readonly Column[])[];
  /** The columns in which "Total" could be a title, and not the label of a row of totals. */
  titles?: readonly Column[];
  /** Whether other columns go unreported, given those that a table has: a known export has dozens. */
  expectsOthers?: (columns: Column[]) => boolean;
  /** For a format whose column names may say more, as "Fee (EUR) 2025" does. */
  headingOf?: (name: string) => Heading<Column>;
}

export interface Heading<Column extends string> {
  /** What is left of the name. */
  name: string;
  /** Of two columns for the same thing, the later year's is read, or the one that names no year. */
  year?: number;
  /** What holds for every row that leaves these cells empty. */
  implies?: Row<Column>;
}

/** Trimmed text, and "" for an empty cell. A column that the file lacks is absent. `splitList` reads a list. */
export type Row<Column extends string> = Partial<Record<Column, string>>;

/** The file, and the "line 7" or "row 7" in it. */
export interface Origin {
  place: string;
  report: FileReport;
}

type Found<Column extends string> = { place: string } & ({ read: () => Row<Column> } | { problem: string });

/** Reads rows by column name from CSV, TSV, XLSX, JSON and JSON Lines, and keeps what there is to say of them. */
export class RowReader<Column extends string> {
  readonly reports: FileReports;
  private readonly named = new Map<string, Column>();
  private readonly required: (readonly Column[])[];

  constructor(
    private readonly format: RowFormat<Column>,
    private readonly options: ImportOptions,
  ) {
    this.reports = new FileReports(options, format.items);
    for (const column of Object.keys(format.columns) as Column[]) {
      for (const name of [column, ...format.columns[column]]) this.named.set(foldName(name), column);
    }
    this.required = format.required.map((each) => (typeof each === "string" ? [each] : each));
  }

  /**
   * What `parse` makes of each row, in order; it rejects one by throwing a `RowProblem`. Unless invalid rows
   * are to be skipped, a rejection fails the whole at its end, so nothing should be kept before then.
   */
  async *read<Item>(
    files: (string | Input)[],
    parse: (row: Row<Column>, origin: Origin) => Item,
  ): AsyncGenerator<Item> {
    for (const file of files) {
      const input = typeof file === "string" ? await openInput(file) : file;
      const report = this.reports.begin(input.name);
      for await (const found of this.rowsIn(input, report)) {
        const { place } = found;
        report.noteEntry();
        try {
          if ("problem" in found) throw new RowProblem(found.problem);
          yield parse(this.complete(found.read()), { place, report });
        } catch (error) {
          if (!(error instanceof RowProblem)) throw error;
          report.reject(place, error.message);
        }
      }
    }
    this.reports.throwIfFailed();
  }

  async readAll<Item>(
    files: (string | Input)[],
    parse: (row: Row<Column>, origin: Origin) => Item,
  ): Promise<Item[]> {
    const items: Item[] = [];
    for await (const item of this.read(files, parse)) items.push(item);
    return items;
  }

  private complete(row: Row<Column>): Row<Column> {
    const lacking = this.required.find((choices) => !choices.some((column) => row[column]));
    if (lacking) throw new RowProblem(`it has no ${oneOf(lacking)}`);
    return row;
  }

  private async *rowsIn(input: Input, report: FileReport): AsyncGenerator<Found<Column>> {
    const json = jsonValuesOf(input);
    if (!json) {
      yield* this.tableRows(input, report);
      return;
    }
    for await (const each of json) {
      const place = `line ${each.line}`;
      yield "problem" in each
        ? { place, ...each }
        : { place, read: () => this.objectRow(each.value, report) };
    }
  }

  private objectRow(value: unknown, report: FileReport): Row<Column> {
    if (!isObject(value)) throw new RowProblem("it is not a JSON object");
    const row: Row<Column> = {};
    const { columns, implied } = this.columnsOf(Object.keys(value));
    for (const [at, [name, given]] of Object.entries(value).entries()) {
      const column = columns[at];
      if (!column) report.noteUnknown(name);
      else if (column in row) throw new RowProblem(`it gives ${column} twice`);
      else
        row[column] = Array.isArray(given)
          ? joinList(given.map((item) => textOf(column, item)))
          : textOf(column, given);
    }
    return filled(row, implied);
  }

  private columnsOf(names: string[]): { columns: (Column | undefined)[]; implied: Row<Column> } {
    const headings = names.map((written) => {
      const { name = written, year = Infinity, implies } = this.format.headingOf?.(written) ?? {};
      return { column: this.named.get(foldName(name)), year, implies };
    });
    const latest = new Map<Column | undefined, number>();
    for (const { column, year } of headings) latest.set(column, Math.max(year, latest.get(column) ?? 0));
    const implied: Row<Column> = {};
    const columns = headings.map(({ column, year, implies }) => {
      if (!column || year !== latest.get(column)) return undefined;
      Object.assign(implied, implies);
      return column;
    });
    return { columns, implied };
  }

  private async *tableRows(input: Input, report: FileReport): AsyncGenerator<Found<Column>> {
    const header = {
      matches: (names: string[]) =>
        this.required.every((choices) =>
          this.columnsOf(names).columns.some((column) => choices.includes(column!)),
        ),
      description: this.required
        .map((choices) => `a column ${oneOf(choices.map((name) => `"${name}"`))}`)
        .join(" and "),
      holdsTitles: (name: string) =>
        this.format.titles?.includes(this.columnsOf([name]).columns[0]!) ?? false,
    };
    const options = { encoding: this.options.encoding, warn: (warning: string) => report.warn(warning) };
    for (const table of await readTables(input, header, options)) {
      const rowOf = this.cellReader(table, report);
      for await (const row of table.rows) {
        if ("problem" in row) yield row;
        else yield { place: row.place, read: () => rowOf(row.cells) };
      }
    }
  }

  private cellReader(table: Table, report: FileReport): (cells: string[]) => Row<Column> {
    const { columns, implied } = this.columnsOf(table.columns);
    checkDistinct(report.name, columns);
    const isQuiet = this.format.expectsOthers?.(columns.filter((column) => column !== undefined));
    return (cells) => {
      const row: Row<Column> = {};
      for (const [at, column] of columns.entries()) {
        if (column) row[column] = cells[at] ?? "";
        else if (cells[at] && !isQuiet) report.noteUnknown(table.columns[at] || `column ${at + 1}`);
      }
      return filled(row, implied);
    };
  }
}

function filled<Column extends string>(row: Row<Column>, implied: Row<Column>): Row<Column> {
  for (const column of Object.keys(implied) as Column[]) if (!row[column]) row[column] = implied[column];
  return row;
}

function textOf(column: string, given: unknown): string {
  if (given === null) return "";
  if (typeof given === "string") return given.trim();
  if (typeof given === "object") throw new RowProblem(`${column} must be text, a number or a list of them`);
  if (typeof given === "number" && Math.abs(given) > Number.MAX_SAFE_INTEGER)
    throw new RowProblem(`${column} is a number too long to be read exactly; put it in quotes`);
  return JSON.stringify(given);
}
