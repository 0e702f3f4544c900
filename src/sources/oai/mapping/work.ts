import type { Work } from "../../../corpus/work.js";
import { cleanType, isVague, knownType } from "../../clean/types.js";
import type { Field } from "../formats/field.js";
import type { Platform } from "../record.js";
import { applyMapping, valuesOf, type MappedFields, type Mapping } from "./mapping.js";
import { isThesisNote } from "./parts/descriptions.js";
import { accessAndEmbargoOf } from "./parts/embargo.js";
import { linksOf } from "./parts/links.js";
import { peopleOf, withCompanionIds } from "./parts/people.js";
import { textsOf } from "./parts/texts.js";
import { isThesisCollection } from "./parts/venue-names.js";
import { venueOf } from "./parts/venue.js";

const YEAR = /(?<![\d:])(?:1[2-9]|20)\d\d(?=\D|$|[01]\d[0-3]\d$)/;
const TIMESTAMP = /T\d\d:/;
const DAY = /^\d{4}-\d\d-\d\d$/;
const VERSION = /version|peer.?reviewed|refereed/i;
const UNIVERSITY = /^(?!.*press).*[uü]niver/i;
const LEVELS: [degree: string, names: RegExp][] = [
  ["Doctoral", /doctor|doktor|doutor|phd/i],
  ["Master's", /master|mestrado|maestr[ií]a|yüksek lisans/i],
  ["Bachelor's", /bachelor/i],
];

/** The work that a record's fields describe, still to be cleaned, or nothing if they hold no title. */
export function mapWork(
  { id, sets = [] }: Pick<Work, "id" | "sets">,
  fields: Field[],
  mapping: Mapping,
  platform: Platform,
): Work | undefined {
  const mapped = applyMapping(mapping, withCompanionIds(fields));
  const [original, ...translations] = textsOf(mapped, platform);
  if (!original?.title) return undefined;
  const { language, title, abstract, keywords } = original;
  const type = typeOf(mapped);
  const isThesis = type === "thesis";
  const venue = isThesis ? undefined : venueOf(mapped, { title, type, platform, sets });
  const mayBeThesis = platform !== "ojs" && (isThesis || (isVague(type) && !venue));
  const work = {
    id,
    type,
    language,
    title,
    abstract,
    keywords,
    translations,
    year: yearOf(mapped("date")),
    venue,
    department: firstWords(mapped("department")),
    references: valuesOf(mapped("references")),
    sets,
  };
  if (isThesis) Object.assign(work, degreeOf(mapped));
  return Object.assign(
    work,
    peopleOf(mapped, mayBeThesis, platform),
    linksOf(id, mapped, type),
    accessAndEmbargoOf(mapped, fields, platform),
  );
}

function typeOf(mapped: MappedFields): string | undefined {
  const names = valuesOf(mapped("type"));
  const known = knownType(names);
  if (known) return known;
  const notes = valuesOf([...mapped("description"), ...mapped("identifier"), ...mapped("citation")]);
  const isSupervised = mapped("advisors").length > 0 && mapped("venue").length === 0;
  if (isSupervised || mapped("degree").length > 0 || notes.some(isThesisNote)) return "thesis";
  const [other] = names.filter((name) => !VERSION.test(name)).map(cleanType);
  // Digital Commons calls every work a text, and gives its collection as the source.
  return isVague(other) && valuesOf(mapped("related")).some(isThesisCollection) ? "thesis" : other;
}

/** Beside the date of issue, DSpace lists the deposit: as a moment in oai_dc, and as one day twice over in ETD-MS. */
function yearOf(dates: Field[]): number | undefined {
  const dated = dates.filter(({ value }) => YEAR.test(value) && !value.includes("embargoEnd"));
  const best = valuesOf(dated.filter(({ name }) => name === dated[0]!.name));
  const isDeposit = (date: string): boolean =>
    TIMESTAMP.test(date) || (DAY.test(date) && date === best[0] && date === best[1]);
  const date = best.find((each) => !isDeposit(each)) ?? best[0];
  return date ? Number(YEAR.exec(date)![0]) : undefined;
}

function degreeOf(mapped: MappedFields): Pick<Work, "degree" | "institution"> {
  const types = valuesOf(mapped("type")).join(" ");
  return {
    degree: firstWords(mapped("degree")) ?? LEVELS.find(([, names]) => names.test(types))?.[0],
    institution:
      firstWords(mapped("institution")) ??
      valuesOf(mapped("publisher")).find((name) => UNIVERSITY.test(name)),
  };
}

function firstWords(fields: Field[]): string | undefined {
  return valuesOf(fields).find((value) => /\p{L}/u.test(value));
}
