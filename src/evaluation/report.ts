/** Every plot is also a table: one row for each label, one column for each series. */
export interface Chart {
  kind: "bar" | "line";
  title: string;
  xLabel: string;
  yLabel: string;
  labels: (string | number)[];
  series: { name: string; values: (number | null)[] }[];
}

export interface Table {
  title: string;
  columns: string[];
  /** Null where a figure cannot be had. */
  rows: (string | number | null)[][];
}

export interface Section {
  /** Plain sentences: how it was measured, what could not run, what loses. */
  notes: string[];
  tables: Table[];
  charts: Chart[];
}

/** One task's methods on the site's own data. */
export interface Report extends Section {
  task: string;
  /** The first year of the future; absent for a random split. */
  year?: number;
  cases: number;
  /** For each method, its figures by name. */
  methods: Record<string, Record<string, number>>;
}
