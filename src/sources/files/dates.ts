import { quoted, RowProblem } from "./entry.js";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const LONGEST_DATE = 60;
const TIME = /(?:T|,? )\d{1,2}:\d{2}.*$/;
const YEAR_FIRST = /^(\d{4})(?:[-/.](\d{1,2})(?:[-/.](\d{1,2}))?|(\d{2})(\d{2}))?$/;
const YEAR_LAST = /^(\d{1,2})([-/]|\. ?)(\d{1,2})\2(\d{4})$/;
const UNDATED = /^\[?(?:[ns]\.? ?d\.?|undated|unknown|in press|forthcoming)\]?$/i;

/** The year in a number or a date of any spelling. */
export function yearOf(field: string, text: string): number | undefined {
  if (UNDATED.test(text)) return undefined;
  const year =
    /^([12]\d{3})(?:[.,]0+|[01]\d[0-3]\d)?$/.exec(text)?.[1] ??
    /^[12][,.'\s]\d{3}(?:[.,]0{1,2})?$/.exec(text)?.[0].replace(/\D/, "").slice(0, 4) ??
    /(?<!\d)[12]\d{3}(?!\d)/.exec(text)?.[0];
  if (!year) throw new RowProblem(`${field} is ${quoted(text)}, which has no four-digit year`);
  return Number(year);
}

/** A day as YYYY-MM-DD. A month or a year alone stands for its last day. */
export function dayOf(field: string, text: string): string {
  const readings = text.length > LONGEST_DATE ? [] : readingsOf(text.replace(TIME, ""));
  const [day, other] = new Set(readings.filter((reading) => reading !== undefined));
  if (!day) throw new RowProblem(`${field} is ${quoted(text)}, which is not a date; write it as YYYY-MM-DD`);
  if (other)
    throw new RowProblem(`${field} is ${quoted(text)}, which may be ${day} or ${other}; write one of those`);
  return day;
}

function readingsOf(date: string): (string | undefined)[] {
  const yearFirst = YEAR_FIRST.exec(date);
  if (yearFirst)
    return [isoDay(yearFirst[1], yearFirst[2] ?? yearFirst[4] ?? 12, yearFirst[3] ?? yearFirst[5])];

  const [, first, separator, second, year] = YEAR_LAST.exec(date) ?? [];
  // Nobody who writes dates with full stops puts the month first.
  if (separator?.startsWith(".")) return [isoDay(year, second, first)];
  if (separator) return [isoDay(year, second, first), isoDay(year, first, second)];

  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, "i").test(date)) + 1;
  const numbers = date.match(/\d+/g) ?? [];
  if (month === 0 || numbers.length > 2) return [];
  const fullYear = numbers.find((number) => number.length === 4);
  return [
    isoDay(
      fullYear,
      month,
      numbers.find((number) => number.length <= 2),
    ),
  ];
}

type Part = string | number | undefined;

function isoDay(year: Part, month: Part, day: Part): string | undefined {
  const [y, m] = [Number(year), Number(month)];
  const date = new Date(day === undefined ? Date.UTC(y, m, 0) : Date.UTC(y, m - 1, Number(day)));
  const exists = date.getUTCFullYear() === y && date.getUTCMonth() === m - 1;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}
