import type { Work } from "../../../corpus/work.js";
import { accessOf, lastDayOf, NEVER } from "../../clean/access.js";
import type { Field } from "../formats/field.js";
import { valuesOf, type MappedFields } from "./mapping.js";

const STATED_END = /\b(?:embargo(?:ed)?|restricted)\b[^.]{0,100}? (?:until|till|até|hasta)(?: el)?:? (.{4,24})/i;
const ENDLESS = /^(?:forever|indefinite(?:ly)?|permanent)$/i;

/** A longer description is an abstract, which may well be about embargoes. */
const LONGEST_STATEMENT = 300;

export function accessAndEmbargoOf(mapped: MappedFields, fields: Field[]): Pick<Work, "access" | "embargoUntil"> {
  const rights = valuesOf(mapped("access"));
  const terms = valuesOf(mapped("embargo"));
  const notes = valuesOf(mapped("description")).filter((note) => note.length <= LONGEST_STATEMENT);
  const flagged = terms.some((term) => ENDLESS.test(term)) || notes.some((note) => /^embargoed\.?$/i.test(note));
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

/** Without an embargo, DSpace sets the day of availability to the day of deposit, which tells nothing. */
function releaseDay(mapped: MappedFields, fields: Field[], access: string | undefined): string | undefined {
  const available = latestDay(valuesOf(mapped("available")));
  const deposited = latestDay(valuesOf(fields.filter((field) => field.name.endsWith("accessioned"))));
  const isRelease = deposited ? available !== undefined && available > deposited : access === "embargoed";
  return isRelease && access !== "open" ? available : undefined;
}

function latestDay(dates: string[]): string | undefined {
  return dates
    .flatMap((date) => lastDayOf(date) ?? [])
    .sort()
    .pop();
}
