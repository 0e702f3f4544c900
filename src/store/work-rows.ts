import { WORK_FIELD_NAMES, WORK_FIELDS, type StoredWork, type Work } from "../corpus/work.js";

/** A work made ready to store. The digest tells whether a later copy of the record differs. */
export type PreparedWork = Omit<StoredWork, "key" | "source"> & { digest: string };

type ContentColumn = Exclude<keyof PreparedWork, "id">;

/** Lists are held as JSON. A deleted work keeps its row, so its key, with every content column null. */
export type WorkRow = { key: number; source: number; id: string; revision: number } & {
  [Column in ContentColumn]: (Column extends "year" ? number : string) | null;
};

declare module "./store.js" {
  interface Tables {
    works: WorkRow;
  }
}

export const CONTENT_COLUMNS: ContentColumn[] = [
  ...WORK_FIELD_NAMES.filter((field) => field !== "id"),
  "textLanguages",
  "digest",
];

const holdsList = (field: keyof Work): boolean => ["list", "translations"].includes(WORK_FIELDS[field]);
const JSON_COLUMNS = new Set<string>([...WORK_FIELD_NAMES.filter(holdsList), "textLanguages"]);

/** The values of `CONTENT_COLUMNS`. */
export function contentOf(work: PreparedWork): unknown[] {
  return CONTENT_COLUMNS.map((column) => {
    const value = work[column] ?? null;
    return Array.isArray(value) ? JSON.stringify(value) : value;
  });
}

export function workOf(row: Partial<WorkRow>): Partial<StoredWork> {
  const work: Record<string, unknown> = {};
  for (const column in row) {
    const value = row[column as keyof WorkRow];
    if (value !== null) work[column] = JSON_COLUMNS.has(column) ? JSON.parse(value as string) : value;
  }
  return work;
}
