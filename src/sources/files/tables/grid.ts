export type Row = { place: string } & ({ cells: string[] } | { problem: string });

/** Rows of cells as they lie in a file, before anything is known to be a header. */
export type Grid = AsyncGenerator<Row, void> | Generator<Row, void>;

export interface Sheet {
  /** Only a workbook's sheets have names. */
  name?: string;
  /** The ways in which it might be read, likeliest first. */
  readings: Grid[];
}
