// Each fact as the text of one cell. Files, exports and the console's form all read and write it this way.
import { compareText, distinct } from "../common/collections.js";
import { oneOf } from "../common/words.js";
import { issnOf, webAddressOf } from "../sources/clean/identifiers.js";
import { cleanLine, cleanProse } from "../sources/clean/text.js";
import { readDay } from "../sources/files/dates.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import { foldName, splitList } from "../sources/files/tables/cells.js";
import { languageNamed } from "../text/language-names.js";
import { unlessEmpty, type Deadline, type FactName, type VenueFacts } from "./facts.js";
import { readFee, writeFee } from "./fees.js";

interface Cell<Value> {
  read(text: string, name: string, currency?: string): Value | undefined;
  write(value: Value): string;
}

const LONGEST_SCOPE = 20_000;
const LONGEST_CELL = 2000;
const UNKNOWN = /^(?:[-–—?]*|unknown|n\/?a|n\.a\.|tb[adc])$/i;
const YES = ["yes", "y", "true", "1", "x"];
const NO = ["no", "n", "false", "0"];

const line: Cell<string> = { read: (text) => cleanLine(text) || undefined, write: String };

const address: Cell<string> = {
  read: (text, name) =>
    webAddressOf(/^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:\/|$)/i.test(text) ? `https://${text}` : text) ??
    refuse(name, text, "a web address that begins with https://"),
  write: String,
};

/** None of these figures reaches the thousands, so a comma is a decimal mark. */
const figure = (example: string, pattern: RegExp): Cell<number> => ({
  read: (text, name) =>
    pattern.test(text)
      ? parseFloat(text.replace(",", "."))
      : refuse(name, text, `a number such as ${example}`),
  write: String,
});
const weeks = figure("12", /^\d{1,3}(?:[.,]\d+)?(?: ?weeks?)?$/i);

function choice<Value>(write: (value: Value) => string, ...spellings: [Value, string[]][]): Cell<Value> {
  const read = (text: string, name: string): Value =>
    spellings.find(([value, others]) => [write(value), ...others].includes(foldName(text)))?.[0] ??
    refuse(name, text, oneOf(spellings.map(([value]) => write(value))));
  return { read, write };
}

const list = (readItem: (item: string, name: string) => string = cleanLine): Cell<string[]> => ({
  read: (text, name) => {
    const items = splitList(text).flatMap((item) => cleanLine(item).split(/[,;|\n]/));
    return unlessEmpty(
      distinct(items.map((item) => (item.trim() && readItem(item.trim(), name)) || undefined)),
    );
  },
  write: (items) => items.join("; "),
});

const CELLS: { [Name in FactName]-?: Cell<NonNullable<VenueFacts[Name]>> } = {
  scope: { read: (text) => cleanProse(text) || undefined, write: String },
  keywords: list(),
  issn: list(
    (item, name) =>
      issnOf(item.replace(/\p{Pd}| (?=\d{3}[\dx]$)/giu, "-")) ??
      refuse(name, item, "an ISSN such as 1234-5679"),
  ),
  publisher: line,
  location: line,
  languages: list((item) => languageNamed(item) ?? item),
  url: address,
  submissionUrl: address,
  openAccess: choice(
    String,
    ["full" as const, [...YES, "open", "openaccess", "oa", "gold", "diamond", "platinum"]],
    ["hybrid" as const, []],
    ["none" as const, [...NO, "closed", "subscription"]],
  ),
  fee: { read: (text, _name, currency) => unlessEmpty(readFee(text, currency)), write: writeFee },
  otherFees: choice((value) => (value ? "yes" : "no"), [true, YES], [false, NO]),
  agreement: {
    read: (text, name) => ([...NO, "none"].includes(foldName(text)) ? undefined : line.read(text, name)),
    write: String,
  },
  licences: list((item) =>
    /^cc[- ]?by\b/i.test(item)
      ? `CC ${item
          .slice(2)
          .toUpperCase()
          .match(/BY|NC|ND|SA/g)!
          .join("-")}`
      : item,
  ),
  indexes: list(),
  impactFactor: figure("2.4", /^\d{0,3}[.,]?\d+$/),
  ranking: line,
  h5: figure("35", /^\d{1,4}(?:[.,]00?)?$/),
  weeksToDecision: weeks,
  weeksToPublication: weeks,
  deadlines: {
    read: (text) =>
      unlessEmpty(
        splitList(text.replace(/[\r\n]+|(?<=\d{4}(?:-\d\d-\d\d)?), /g, ";"))
          .flatMap(readDeadline)
          .sort((a, b) => compareText(a.day, b.day)),
      ),
    write: (deadlines) => deadlines.map(({ day, label }) => (label ? `${label}: ${day}` : day)).join("; "),
  },
  status: choice(
    String,
    ["active" as const, ["publishing"]],
    ["ceased" as const, ["discontinued", "inactive", "stopped"]],
  ),
};

export const FACT_NAMES = Object.keys(CELLS) as FactName[];

/** Nothing, if the cell says that the fact is unknown. A fee may have its currency in another cell. */
export function readFact<Name extends FactName>(
  name: Name,
  text: string,
  currency?: string,
): VenueFacts[Name] {
  const longest = name === "scope" ? LONGEST_SCOPE : LONGEST_CELL;
  if (text.length > longest)
    throw new RowProblem(`${name} is longer than ${longest.toLocaleString("en")} characters`);
  return (UNKNOWN.test(text) ? undefined : CELLS[name].read(text, name, currency)) as VenueFacts[Name];
}

/** Empty if the fact is unknown. */
export function writeFact(name: FactName, facts: VenueFacts): string {
  const value = facts[name];
  return value === undefined ? "" : (CELLS[name] as Cell<typeof value>).write(value);
}

/** The facts as an export gives them, and an import takes them back. */
export function exportedFacts(facts: VenueFacts = {}): Record<string, unknown> {
  const isCompound = (name: FactName): boolean => name === "fee" || name === "deadlines";
  const known = FACT_NAMES.filter((name) => facts[name] !== undefined);
  return Object.fromEntries(
    known.map((name) => [name, isCompound(name) ? writeFact(name, facts) : facts[name]]),
  );
}

/** Words such as "rolling" name no day. */
function readDeadline(item: string): Deadline[] {
  const [, label, date = item] = /^([^:]+): +(.*)$/.exec(item) ?? [];
  if (!/[1-9]/.test(date)) return [];
  return [{ day: readDay("deadline", date), ...(label && { label: cleanLine(label) }) }];
}

function refuse(name: string, text: string, wanted: string): never {
  throw new RowProblem(`${name} is ${quoted(text)}, which is not ${wanted}`);
}
