import type { Work } from "../../../corpus/work.js";
import { accessOf, lastDayOf, NEVER } from "../../clean/access.js";
import type { Field } from "../formats/field.js";
import { valuesOf, type MappedFields } from "./mapping.js";

const STATED = /^(?:this (?:record|item|thesis|document) is )?(?:embargoed|under embargo)(?:\.|$| until)/i;
const STATED_END =
  /\b(?:embargo(?:ed)?|restricted)\b[^.]{0,100}? (?:until|till|até|hasta)(?: el)?:? (.{4,24})/i;
const ENDLESS = /^(?:forever|indefinite(?:ly)?|permanent)$/i;

/** A longer description is an abstract, which may well be about embargoes. */
const LONGEST_STATEMENT = 300;

export function accessAndEmbargoOf(
  mapped: MappedFields,
  fields: Field[],
): Pick<Work, "access" | "embargoUntil"> {
  const rights = valuesOf(mapped("access"));
  const terms = valuesOf(mapped("embargo"));
  const notes = valuesOf(mapped("description")).filter((note) => note.length <= LONGEST_STATEMENT);
  const flagged = terms.some((term) => ENDLESS.test(term)) || notes.some((note) => STATED.test(note));
  const access = flagged ? "embargoed" : accessOf([...rights, ...terms]);

  const stated = latestDay([
    ...terms,
    ...[...rights, ...valuesOf(mapped("date"))].filter((value) => value.includes("embargoEnd")),
    ...[...rights, ...notes].flatMap((statement) => STATED_END.exec(statement)?.[1] ?? []),
  ]);
  // An end in the year 9999 is how DSpace says that the file, not the record, is closed for good.
  if (stated === NEVER && access && access !== "embargoed") return { access };
  return { access, embargoUntil: stated ?? releaseDay(mapped, fields, access) };
}

/** DSpace also gives the moment of deposit as the day of availability, and that ends no embargo. */
function releaseDay(mapped: MappedFields, fields: Field[], access: string | undefined): string | undefined {
  const deposited = fields.find((field) => field.name.endsWith("accessioned"))?.value.slice(0, 10);
  const today = new Date().toISOString().slice(0, 10);
  const isRelease = (date: string): boolean => {
    const day = date.slice(0, 10);
    if (/^\d{4}/.test(day) && day > today) return true;
    return access === "embargoed" && (deposited ? day > deposited : !date.includes("T"));
  };
  return latestDay(valuesOf(mapped("available")).filter(isRelease));
}

function latestDay(dates: string[]): string | undefined {
  return dates
    .flatMap((date) => lastDayOf(date) ?? [])
    .sort()
    .pop();
}
