import { dayOf } from "../../common/days.js";
import { lastDayOf } from "../clean/access.js";
import { quoted, RowProblem } from "./entry.js";

const UNDATED = /^\[?(?:[ns]\.? ?d\.?|undated|unknown|in press|forthcoming|-|0+)\]?$/i;
const COMPACT_DAY = /^(\d{4})([01]\d)([0-3]\d)$/;
const GROUPED_YEAR = /^([12])[,.'\s](\d{3})(?:[.,]00?)?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})\b/;
/** Spreadsheets count days from the end of 1899. */
const SERIAL_DAY = /^[1-7]\d{4}(?:\.\d+)?$/;

/** The year in a number or in a date of any spelling. */
export function readYear(field: string, text: string): number | undefined {
  if (UNDATED.test(text)) return undefined;
  const year = /(?<!\d)[12]\d{3}(?!\d)/.exec(spelledOut(text).replace(GROUPED_YEAR, "$1$2"));
  if (!year) throw new RowProblem(`${field} is ${quoted(text)}, which has no four-digit year`);
  return Number(year[0]);
}

/** A day as YYYY-MM-DD. Unlike a feed, a file can be corrected, so doubt is reported. Words pass through. */
export function readDay(field: string, text: string): string {
  if (!/[1-9]/.test(text)) return text;
  const [day, other] = new Set(readingsOf(spelledOut(text)).flatMap((date) => lastDayOf(date) ?? []));
  if (!day) throw new RowProblem(`${field} is ${quoted(text)}, which is not a date such as 2030-12-31`);
  if (other)
    throw new RowProblem(`${field} is ${quoted(text)}; write ${day} or ${other}, whichever is meant`);
  return day;
}

/** A date that is written as one number, as YYYY-MM-DD; any other as it is. */
export function spelledOut(date: string): string {
  if (SERIAL_DAY.test(date)) return dayOf(new Date(Date.UTC(1899, 11, 30 + parseInt(date))));
  return date.replace(COMPACT_DAY, "$1-$2-$3");
}

function readingsOf(date: string): string[] {
  const [, first, separator, second, year] = YEAR_LAST.exec(date) ?? [];
  if (!separator) return [date];
  const dayFirst = [year, second, first].join("-");
  // Those who write dates with full stops put the day first.
  return separator === "." ? [dayFirst] : [dayFirst, [year, first, second].join("-")];
}
