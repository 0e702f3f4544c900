import { stringify } from "csv-stringify/sync";
import { publicId, type EntityKind } from "../../corpus/identity/entity.js";
import { WORK_FIELD_NAMES } from "../../corpus/work.js";
import { listEntities, readEntityRecords } from "../../store/identity.js";
import { batchesOf, type Store } from "../../store/store.js";
import { readWorks } from "../../store/works.js";
import { joinList, writeCell } from "./tables/cells.js";
import { inWorkFormat } from "./work-format.js";

export type ExportKind = "works" | "people" | "venues";

const ENTITY_COLUMNS = ["id", "name", "aliases", "identifiers", "works"];
/** Excel needs the byte-order mark to take a file for UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** The text of an export, a piece at a time. */
export async function* exportText(
  store: Store,
  kind: ExportKind,
  format: "jsonl" | "csv",
): AsyncGenerator<string> {
  const columns = kind === "works" ? WORK_FIELD_NAMES : ENTITY_COLUMNS;
  if (format === "csv") yield BYTE_ORDER_MARK + csvOf([columns]);
  for await (const page of pagesOf(store, kind)) {
    if (format === "csv") yield csvOf(page.map((record) => columns.map((name) => cellOf(record[name]))));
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
  const workCounts = new Map((await readEntityRecords(store)).map(({ id, workCount }) => [id, workCount]));
  return (await listEntities(store, kind)).map((entity) => ({
    id: publicId(entity),
    name: entity.name,
    aliases: entity.aliases,
    identifiers: entity.identifiers ?? [],
    works: workCounts.get(entity.id),
  }));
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
