import { dayOf } from "../../../../common/days.js";
import type { Work } from "../../../../corpus/work.js";
import { accessOf, lastDayOf, NEVER } from "../../../clean/access.js";
import type { Field } from "../../formats/field.js";
import type { Platform } from "../../record.js";
import { valuesOf, type MappedFields } from "../mapping.js";
import { dayAfter, periodIn } from "./periods.js";

const STATED = /^(?:this (?:record|item|thesis|document) is )?(?:embargoed|under embargo)(?:\.|$| until)/i;
const STATED_END =
  /\b(?:embargo(?:ed)?|restricted)\b[^.]{0,100}? (?:until|till|até|hasta)(?: el)?:? (.{4,24})/i;
const STATED_LENGTH =
  /^(?:(?:this \w+ is )?(?:embargo(?:ed)?|under embargo)(?: period)?(?::| for| of| de| por) |(?:an? )?\w+[ -](?:month|year)s? embargo(?:\.|$))/i;
const ENDLESS = /^(?:forever|indefinite(?:ly)?|permanent|until further notice)$/i;

const ABOUT_ACCESS = ["access", "embargo", "description", "available"] as const;
/** Neither the end of an embargo nor the moment of a release. */
const PLAIN_DATE = /^[\d-]*$/;

/** A longer description is an abstract, which may well be about embargoes. */
const LONGEST_STATEMENT = 300;

export function accessAndEmbargoOf(
  mapped: MappedFields,
  fields: Field[],
  platform: Platform,
): Pick<Work, "access" | "embargoUntil"> {
  const isSilent = ABOUT_ACCESS.every((target) => mapped(target).length === 0);
  if (isSilent && mapped("date").every(({ value }) => PLAIN_DATE.test(value))) return {};

  const rights = valuesOf(mapped("access"));
  const terms = valuesOf(mapped("embargo"));
  const notes = valuesOf(mapped("description")).filter((note) => note.length <= LONGEST_STATEMENT);
  const statements = [...rights, ...notes];
  const lengths = [...terms, ...statements.filter((text) => STATED_LENGTH.test(text))].filter(periodIn);
  const flagged = terms.some((term) => ENDLESS.test(term)) || notes.some((note) => STATED.test(note));
  const access = flagged
    ? "embargoed"
    : (accessOf([...rights, ...terms]) ?? (lengths.length > 0 ? "embargoed" : undefined));

  const stated = latestDay([
    ...terms.filter((term) => !periodIn(term)),
    ...[...rights, ...valuesOf(mapped("date"))].filter((value) => value.includes("embargoEnd")),
    ...[...terms, ...statements].flatMap((statement) => STATED_END.exec(statement)?.[1] ?? []),
  ]);
  // An end in the year 9999 is how DSpace says that the file, not the record, is closed for good.
  if (stated === NEVER && access && access !== "embargoed") return { access };

  const deposited = fields.find((field) => field.name.endsWith("accessioned"))?.value.slice(0, 10);
  const released = releaseDay(mapped, platform, access, deposited);
  return { access, embargoUntil: stated ?? released ?? endOfLengths(lengths, mapped("date"), deposited) };
}

/** DSpace also gives the moment of deposit as the day of availability, and that ends no embargo. */
function releaseDay(
  mapped: MappedFields,
  platform: Platform,
  access: string | undefined,
  deposited: string | undefined,
): string | undefined {
  const isAhead = (date: string): boolean => /^\d{4}/.test(date) && date.slice(0, 10) > dayOf();
  const endsEmbargo = (date: string): boolean =>
    access === "embargoed" && (deposited ? date.slice(0, 10) > deposited : !date.includes("T"));
  // In its oai_dc, that moment is one more unlabelled date.
  const moments = platform === "dspace" ? valuesOf(mapped("date")).filter((date) => /T\d\d:/.test(date)) : [];
  return latestDay([
    ...valuesOf(mapped("available")).filter((date) => isAhead(date) || endsEmbargo(date)),
    ...moments.filter(isAhead),
  ]);
}

/** A record does not say when such an embargo began, so it is counted from the last day on which it could have. */
function endOfLengths(lengths: string[], dates: Field[], deposited = ""): string | undefined {
  return latestDay(
    lengths.flatMap((length) => {
      const period = periodIn(length)!;
      const start = latestDay([deposited, ...valuesOf(dates), length.replace(period.written, "")]);
      return start ? dayAfter(start, period) : [];
    }),
  );
}

function latestDay(dates: string[]): string | undefined {
  return dates
    .flatMap((date) => lastDayOf(date) ?? [])
    .sort()
    .pop();
}
