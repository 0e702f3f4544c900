import { WORK_FIELD_NAMES, WORK_FIELDS, type Translation, type Work } from "../../corpus/work.js";
import { foldName, splitList } from "./cells.js";
import { dayOf, yearOf } from "./dates.js";
import { RowProblem, type OnUnknown } from "./entry.js";

const TRANSLATED_FIELDS: readonly (keyof Work)[] = ["language", "title", "abstract", "keywords"];

const FIELDS_BY_NAME = new Map<string, keyof Work>([
  ...WORK_FIELD_NAMES.flatMap((field) => [field, foldName(field)].map((name) => [name, field] as const)),
  ["author", "authors"],
  ["advisor", "advisors"],
  ["keyword", "keywords"],
]);

export function fieldNamed(name: string): keyof Work | undefined {
  return FIELDS_BY_NAME.get(name) ?? FIELDS_BY_NAME.get(foldName(name));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks an object against the work format. Numbers, dates and lists may come as the text of a cell. */
export function readWork(value: unknown, onUnknown: OnUnknown): Work {
  if (!isObject(value)) throw new RowProblem("it is not a JSON object");
  const work = readFields(value, WORK_FIELD_NAMES, onUnknown);
  if (!work.id) throw new RowProblem("it has no id");
  if (!work.title) throw new RowProblem("it has no title");
  return work as Work;
}

/** A work as it is written out: the fields of the format and no others, always in one order. */
export function inWorkFormat(work: Work): Work {
  const translations = work.translations?.map((version) => pick(version, TRANSLATED_FIELDS));
  return pick({ ...work, translations }, WORK_FIELD_NAMES) as Work;
}

function pick(work: Partial<Work>, fields: readonly (keyof Work)[]): Partial<Work> {
  return Object.fromEntries(
    fields.flatMap((field) => (work[field] === undefined ? [] : [[field, work[field]]])),
  );
}

function readFields(
  object: Record<string, unknown>,
  allowed: readonly (keyof Work)[],
  onUnknown: OnUnknown,
): Partial<Work> {
  const work: Partial<Record<keyof Work, unknown>> = {};
  for (const [name, given] of Object.entries(object)) {
    if (given === null || given === undefined || given === "") continue;
    const field = fieldNamed(name);
    if (!field || !allowed.includes(field)) onUnknown(name);
    else if (field in work) throw new RowProblem(`it gives ${field} twice`);
    else work[field] = readField(field, given, onUnknown);
  }
  return work as Partial<Work>;
}

function readField(field: keyof Work, given: unknown, onUnknown: OnUnknown): unknown {
  if (field === "translations") return readTranslations(given, onUnknown);
  if (WORK_FIELDS[field] === "list") {
    const items: unknown[] = Array.isArray(given) ? given : splitList(textOf(field, given));
    return items.map((item) => textOf(`an item of ${field}`, item ?? ""));
  }
  const text = textOf(field, given);
  if (!text) return undefined;
  if (field === "year") return yearOf(field, text);
  return field === "embargoUntil" ? dayOf(field, text) : text;
}

function readTranslations(given: unknown, onUnknown: OnUnknown): Translation[] {
  if (!Array.isArray(given) || !given.every(isObject))
    throw new RowProblem("translations must be a JSON list of objects");
  return given.map((version) =>
    readFields(version, TRANSLATED_FIELDS, (name) => onUnknown(`translations.${name}`)),
  );
}

function textOf(field: string, given: unknown): string {
  if (typeof given === "string") return given.trim();
  if (typeof given !== "number") throw new RowProblem(`${field} must be text`);
  if (Math.abs(given) > Number.MAX_SAFE_INTEGER)
    throw new RowProblem(`${field} is a number too long to be read exactly; put it in quotes`);
  return String(given);
}
