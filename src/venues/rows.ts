// The catalogue's file format. DOAJ's CSV is read as one spelling of it.
import { dayOf } from "../common/days.js";
import { cleanLine } from "../sources/clean/text.js";
import { RowProblem } from "../sources/files/entry.js";
import type { Heading, Origin, Row, RowFormat } from "../sources/files/rows.js";
import type { Amendment } from "./amend.js";
import { FACT_NAMES, readFact } from "./fact-cells.js";
import type { FactName } from "./facts.js";
import { currencyOf } from "./fees.js";

export const LONGEST_NAME = 300;

const FACT_COLUMNS = {
  scope: ["aims and scope", "aims & scope", "description"],
  keywords: ["topics"],
  issn: ["issns"],
  publisher: [],
  location: ["country", "place", "country of publisher"],
  languages: ["language", "languages in which the journal accepts manuscripts"],
  url: ["address", "web address", "website", "homepage", "journal url"],
  submissionUrl: [
    "submission link",
    "submission",
    "submit url",
    "url for journal's instructions for authors",
  ],
  openAccess: ["oa", "access"],
  fee: ["fees", "fee amount", "apc amount", "article processing charge"],
  otherFees: ["has other fees"],
  agreement: [],
  licences: ["licence", "license", "licenses", "journal license"],
  indexes: ["index", "indexed in", "indexing"],
  impactFactor: ["journal impact factor", "jif"],
  ranking: ["rank", "quartile"],
  h5: ["h5-index"],
  weeksToDecision: [],
  weeksToPublication: ["average number of weeks between article submission and publication"],
  deadlines: ["deadline", "submission deadline"],
  status: [],
} satisfies Record<FactName, string[]>;

const COLUMNS = {
  name: ["venue", "title", "journal", "journal title", "journal name"],
  alternativeTitle: [],
  ...FACT_COLUMNS,
  printIssn: ["pissn", "journal issn (print version)"],
  onlineIssn: ["eissn", "journal eissn (online version)"],
  apc: [],
  currency: ["fee currency", "apc currency"],
  subjects: [],
  continuedBy: [],
  urlInDoaj: [],
  lastUpdatedDate: [],
  // What an export has besides.
  id: [],
  aliases: [],
  identifiers: [],
  works: [],
};
type Column = keyof typeof COLUMNS;

export const VENUE_FORMAT: RowFormat<Column> = {
  items: "venues",
  columns: COLUMNS,
  required: [["name", "issn"]],
  titles: ["name"],
  expectsOthers: (columns) => columns.includes("urlInDoaj"),
  headingOf,
};

const YEAR = /[([]?(?<!\d)((?:19|20)\d\d)(?:[-–/]\d{2,4})?(?!\d)[)\]]?/;
const UNIT = /[([](?:in )?([^()[\]]{1,5})[)\]]|\bin (\S{1,5}) *$/i;
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

/** "Impact Factor 2025", "APC (EUR)", "Fee 2025 in €". */
function headingOf(heading: string): Heading<Column> {
  const written = heading.normalize("NFKC");
  const year = YEAR.exec(written)?.[1];
  const name = written.replace(YEAR, "");
  const [unit = "", bracketed, bare] = UNIT.exec(name) ?? [];
  const currency = currencyOf(bracketed ?? bare ?? "") ?? "";
  return {
    name,
    year: year === undefined ? undefined : Number(year),
    ...(CURRENCIES.has(currency) && { name: name.replace(unit, ""), implies: { currency } }),
  };
}

export interface VenueRow extends Amendment {
  /** Empty if the row gives only an ISSN. */
  name: string;
  alternativeName?: string;
  /** Such as "v7". */
  id?: string;
}

export function venueRowOf(row: Row<Column>, { place, report }: Origin): VenueRow {
  const name = cleanLine(row.name ?? "");
  if (name.length > LONGEST_NAME) throw new RowProblem(`its name is longer than ${LONGEST_NAME} characters`);
  const isDoaj = row.urlInDoaj !== undefined;
  const cells = isDoaj ? { ...cellsOf(row), ...listedInDoaj(row) } : cellsOf(row);
  const facts: Partial<Record<FactName, unknown>> = {};
  for (const fact of FACT_NAMES) {
    try {
      if (cells[fact] !== undefined) facts[fact] = readFact(fact, cells[fact], row.currency);
    } catch (error) {
      // A library cannot correct DOAJ's file, so one odd cell must not cost it the rest.
      if (!isDoaj || !(error instanceof RowProblem)) throw error;
      facts[fact] = undefined;
      report.warn(`on ${place}, ${error.message}, so it counts as unknown`);
    }
  }
  return {
    name,
    alternativeName: row.alternativeTitle && cleanLine(row.alternativeTitle.slice(0, LONGEST_NAME)),
    id: row.id,
    origin: isDoaj ? "doaj" : "local",
    updated: (isDoaj && /^\d{4}-\d\d-\d\d/.exec(row.lastUpdatedDate ?? "")?.[0]) || dayOf(),
    facts: facts as VenueRow["facts"],
  };
}

/** Some facts may be spread over several columns. */
function cellsOf(row: Row<Column>): Row<FactName> {
  // "Science: Biology (General): Genetics | Medicine" has the subjects Genetics and Medicine.
  const subjects = row.subjects?.split("|").map((path) => path.split(":").at(-1)!.replace("(General)", ""));
  return {
    ...row,
    issn: joined(row.issn, row.printIssn, row.onlineIssn),
    keywords: joined(row.keywords, subjects?.join(";")),
    // "APC" says whether there is a charge, or else what it is.
    fee: row.fee || (row.apc?.replace(/^(?:yes|true|no information)$/i, "") ?? row.fee),
  };
}

/** DOAJ lists only journals that are fully open, and drops those that fall silent. */
function listedInDoaj({ indexes = "", continuedBy }: Row<Column>): Row<FactName> {
  return { openAccess: "full", indexes: `DOAJ;${indexes}`, status: continuedBy ? "ceased" : "active" };
}

function joined(...cells: (string | undefined)[]): string | undefined {
  return cells.some((cell) => cell !== undefined) ? cells.filter(Boolean).join(";") : undefined;
}
