import type { Work } from "../../corpus/work.js";
import { fold } from "./text.js";

/** Strictest first. The codes are COAR's. */
const ACCESS: [access: string, names: RegExp][] = [
  [
    "embargoed",
    /^(?:under|acc?ess?o|item|restricted)?(?:embargo(?:ed)?|embargado)(?:access)?(?:$|until|till|end|ate|hasta|\d)|^cf1cf$/,
  ],
  ["closed", /^(?:closed|metadataonly|private|acc?ess?o(?:fechado|cerrado)|c14cb)(?:access)?$/],
  ["restricted", /^(?:restricted|campus(?:only)?|acc?ess?o(?:restrito|restringido)|c16ec)(?:access|item)?$/],
  ["open", /^(?:open|public|free|unrestricted|acc?ess?o(?:aberto|abierto)|cabf2)(?:access)?$/],
];

/** The end of an embargo that has none. */
export const NEVER = "9999-12-31";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const ISO_DAY = /(?<![\d/.-])(\d{4,5})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?![\d/-])/;
const NUMERIC_DAY = /\b(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b/;
const WRITTEN_DAY = new RegExp(
  String.raw`\b(?:(\d\d?)[ -])?(${MONTHS.join("|")})[a-z]{0,6}\.?,?[ -](?:(\d\d?),? )?(\d{4})\b`,
  "i",
);

/** The strictest access that any of these statements names. Licences and copyright lines name none. */
export function accessOf(statements: string[]): string | undefined {
  const names = statements.map((text) =>
    fold(text.slice(0, 100).replace(/^(?:info:eu-repo\/semantics|https?:\/\/purl\.org\/\w+\/\w+)\//i, "")),
  );
  return ACCESS.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
}

/** The last day that a date could mean, as YYYY-MM-DD, so that doubt never ends an embargo early. */
export function lastDayOf(date: string): string | undefined {
  const text = date.replace(/^.*embargoEnd\//i, "");
  const written = WRITTEN_DAY.exec(text);
  if (written) {
    const [, before, month = "", after, year] = written;
    return lastDay(year, String(MONTHS.indexOf(month.toLowerCase()) + 1), before ?? after);
  }
  const [, first, second, lastYear] = NUMERIC_DAY.exec(text) ?? [];
  if (lastYear)
    return [lastDay(lastYear, first, second), lastDay(lastYear, second, first)].filter(Boolean).sort().pop();
  const [, year, month, day] = ISO_DAY.exec(text) ?? [];
  return year && lastDay(year, month, day);
}

/** An embargo whose end cannot be read is an embargo without an end. */
export function cleanAccess({ access, embargoUntil }: Work): Pick<Work, "access" | "embargoUntil"> {
  const named = access ? accessOf([access]) : undefined;
  const end = embargoUntil?.trim() || (named === "embargoed" ? access : undefined);
  if (!end || /^(?:-|no|none|n\/a|null|false|0)$/i.test(end)) return { access: named };
  const day = lastDayOf(end);
  return { access: day ? named : "embargoed", embargoUntil: day };
}

function lastDay(year = "", month = "12", day?: string): string | undefined {
  if (Number(year) >= 9999) return NEVER;
  const daysInMonth = new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
  const dayOfMonth = Number(day ?? daysInMonth);
  if (Number(month) < 1 || Number(month) > 12 || dayOfMonth < 1 || dayOfMonth > daysInMonth) return undefined;
  return `${year.slice(-4)}-${month.padStart(2, "0")}-${String(dayOfMonth).padStart(2, "0")}`;
}
