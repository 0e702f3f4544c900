import { isObject, parsedOrNothing } from "../../../common/json.js";
import { WORK_FIELD_NAMES, WORK_FIELDS, type Translation, type Work } from "../../../corpus/work.js";
import { readDay, readYear } from "../dates.js";
import { RowProblem } from "../entry.js";
import { foldName, splitList } from "../tables/cells.js";

/** Told the name of each column or field whose value is left out. */
export type OnUnknown = (name: string) => void;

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

/** Checks an object against the work format. Numbers, dates and lists may come as the text of a cell. */
export function checkWork(value: unknown, onUnknown?: OnUnknown): Work {
  if (!isObject(value)) throw new RowProblem("it is not a JSON object");
  const work = readFields(value, WORK_FIELD_NAMES, onUnknown);
  if (!work.id) throw new RowProblem("it has no id");
  if (!work.title) throw new RowProblem("it has no title");
  return work as Work;
}

/** A work as it is written out: the fields of the format and no others, always in one order. */
export function inWorkFormat(work: Work): Partial<Work> {
  const translations = work.translations?.map((version) => pick(version, TRANSLATED_FIELDS));
  return pick({ ...work, translations }, WORK_FIELD_NAMES);
}

function pick(work: Partial<Work>, fields: readonly (keyof Work)[]): Partial<Work> {
  return Object.fromEntries(
    fields.flatMap((field) => (work[field] === undefined ? [] : [[field, work[field]]])),
  );
}

function readFields(
  object: Record<string, unknown>,
  allowed: readonly (keyof Work)[],
  onUnknown?: OnUnknown,
): Partial<Work> {
  const work: Partial<Record<keyof Work, unknown>> = {};
  for (const [name, given] of Object.entries(object)) {
    if (given === null || given === undefined || given === "") continue;
    const field = fieldNamed(name);
    if (!field || !allowed.includes(field)) onUnknown?.(name);
    else if (field in work) throw new RowProblem(`it gives ${field} twice`);
    else work[field] = readField(field, given, onUnknown);
  }
  return work as Partial<Work>;
}

function readField(field: keyof Work, given: unknown, onUnknown?: OnUnknown): unknown {
  if (field === "translations") return readTranslations(given, onUnknown);
  if (WORK_FIELDS[field] === "list") {
    const items: unknown[] = Array.isArray(given) ? given : splitList(textOf(field, given));
    return items.map((item) => textOf(`an item of ${field}`, item ?? ""));
  }
  const text = textOf(field, given);
  if (!text) return undefined;
  if (field === "year") return readYear(field, text);
  return field === "embargoUntil" ? readDay(field, text) : text;
}

function readTranslations(given: unknown, onUnknown?: OnUnknown): Translation[] {
  const versions = typeof given === "string" ? parsedOrNothing(given) : given;
  if (!Array.isArray(versions) || !versions.every(isObject))
    throw new RowProblem("translations must be a JSON list of objects");
  return versions.map((version) =>
    readFields(version, TRANSLATED_FIELDS, (name) => onUnknown?.(`translations.${name}`)),
  );
}

function textOf(field: string, given: unknown): string {
  if (typeof given === "string") return given.trim();
  if (typeof given !== "number") throw new RowProblem(`${field} must be text`);
  if (Math.abs(given) > Number.MAX_SAFE_INTEGER)
    throw new RowProblem(`${field} is a number too long to be read exactly; put it in quotes`);
  return String(given);
}
