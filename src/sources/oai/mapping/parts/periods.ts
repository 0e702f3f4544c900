import { dayOf } from "../../../../common/days.js";
import { NEVER } from "../../../clean/access.js";

/** A length of time, such as "18 months". */
export interface Period {
  written: string;
  months: number;
  days: number;
}

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const PERIOD = new RegExp(
  String.raw`(?:^P|\b)(?<count>\d{1,4}(?:\.\d)?|${NUMBERS.join("|")})[ _-]?(?:` +
    String.raw`(?<years>(?<! )y|yrs?|years?|a[nñ]os?|ans?|jahre?n?)|(?<months>(?<! )m|mos?|months?|meses|m[eê]s|mois|monate?n?)|` +
    String.raw`(?<weeks>weeks?)|(?<! )d|days?|d[ií]as|jours|tagen?)(?!\p{L})`,
  "iu",
);

export function periodIn(text: string): Period | undefined {
  const match = PERIOD.exec(text);
  if (!match) return undefined;
  const { count: number = "", years, months, weeks } = match.groups!;
  const count = NUMBERS.indexOf(number.toLowerCase()) + 1 || Number(number);
  if (count === 0) return undefined;
  const written = match[0];
  if (years ?? months) return { written, months: Math.ceil(count * (years ? 12 : 1)), days: 0 };
  return { written, months: 0, days: Math.ceil(count * (weeks ? 7 : 1)) };
}

/** Days are written as YYYY-MM-DD. */
export function dayAfter(start: string, { months, days }: Period): string {
  const end = new Date(start);
  end.setUTCMonth(end.getUTCMonth() + months, end.getUTCDate() + days);
  return end.getUTCFullYear() < 9999 ? dayOf(end) : NEVER;
}
