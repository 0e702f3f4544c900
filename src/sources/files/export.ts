import { stringify } from "csv-stringify/sync";
import { publicId, type EntityKind } from "../../corpus/identity/entity.js";
import { WORK_FIELD_NAMES } from "../../corpus/work.js";
import { Wishes } from "../../policy/wishes.js";
import { readEntityRecords } from "../../store/identity/entities.js";
import { readOfficeRecords } from "../../store/office.js";
import { batchesOf, type Store } from "../../store/store.js";
import { readWorks } from "../../store/works.js";
import { exportedFacts, FACT_NAMES } from "../../venues/fact-cells.js";
import { readListings } from "../../venues/listings.js";
import { joinList, writeCell } from "./tables/cells.js";
import { inWorkFormat } from "./work-format.js";

export type ExportKind = "works" | "people" | "venues";

const ENTITY_COLUMNS = ["id", "name", "aliases", "identifiers", "works"];
const COLUMNS = {
  works: WORK_FIELD_NAMES,
  people: ENTITY_COLUMNS,
  venues: [...ENTITY_COLUMNS, ...FACT_NAMES],
};
/** Excel needs the byte-order mark to take a file for UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** The text of an export, a piece at a time. */
export async function* exportText(
  store: Store,
  kind: ExportKind,
  format: "jsonl" | "csv",
): AsyncGenerator<string> {
  const columns = COLUMNS[kind];
  if (format === "csv") yield csvText(columns, []);
  for await (const page of pagesOf(store, kind)) {
    if (format === "csv") yield csvRows(columns, page);
    else yield page.map((record) => `${JSON.stringify(record)}\n`).join("");
  }
}

async function* pagesOf(store: Store, kind: ExportKind): AsyncGenerator<Record<string, unknown>[]> {
  if (kind === "works")
    for await (const page of readWorks(store, WORK_FIELD_NAMES)) yield page.map(inWorkFormat);
  else yield* batchesOf(await entityRecords(store, kind === "people" ? "person" : "venue"));
}

async function entityRecords(store: Store, kind: EntityKind): Promise<Record<string, unknown>[]> {
  const { settleIdentity } = await import("../../corpus/identity/settle.js");
  await settleIdentity(store);
  const records = new Map((await readEntityRecords(store)).map((record) => [record.id, record]));
  const wishes = new Wishes(await readOfficeRecords(store), (id) =>
    records.get(records.get(id)?.mergedInto ?? id),
  );
  const listings = kind === "venue" ? await readListings(store) : undefined;
  return [...records.values()].flatMap((record) => {
    const listing = listings?.get(record.id);
    const shown = record.kind === kind && (record.workCount > 0 || listing) && wishes.applyTo(record);
    if (!shown) return [];
    const { name, aliases } = shown;
    const { identifiers, workCount } = record;
    return {
      id: publicId(record),
      name,
      aliases,
      identifiers,
      works: workCount,
      ...exportedFacts(listing?.facts),
    };
  });
}

/** A whole CSV file, in which no cell can act as a formula. */
export function csvText(columns: readonly string[], records: Record<string, unknown>[]): string {
  return BYTE_ORDER_MARK + csvOf([columns]) + csvRows(columns, records);
}

function csvRows(columns: readonly string[], records: Record<string, unknown>[]): string {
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
