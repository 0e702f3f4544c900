import { distinct } from "../common/collections.js";
import { oneOf } from "../common/words.js";
import { levelOf, LEVELS, type Level } from "../corpus/degrees.js";
import { publicId } from "../corpus/identity/entity.js";
import { webAddressOf } from "../sources/clean/identifiers.js";
import { cleanLine } from "../sources/clean/text.js";
import { readDay } from "../sources/files/dates.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import type { Row, RowFormat } from "../sources/files/rows.js";
import { foldName, joinList, splitList } from "../sources/files/tables/cells.js";
import { languageOfTag } from "../text/language-tags.js";
import { readName } from "./names.js";
import {
  STATUSES,
  SUPERVISING_ROLES,
  type RosterEntry,
  type RosterFacts,
  type Status,
  type SupervisingRole,
} from "./roster.js";

export type RosterColumn = keyof RosterFacts | "id" | "orcid";

export const ROSTER_FORMAT: RowFormat<RosterColumn> = {
  items: "people",
  required: ["name", "status"],
  columns: {
    id: ["person", "person id"],
    name: ["full name", "supervisor", "advisor", "nome", "nombre"],
    orcid: ["orcid id", "lattes"],
    status: ["availability"],
    leaveFrom: ["leave start", "on leave from", "from"],
    leaveUntil: ["leave end", "leave to", "on leave until", "until"],
    capacity: ["max students"],
    load: ["current load", "current students", "students"],
    role: ["may lead", "can lead", "lead"],
    degrees: ["degree", "levels", "may supervise"],
    department: [],
    institution: [],
    place: ["location", "campus"],
    languages: ["language"],
    url: ["profile", "profile link", "profile url", "staff page", "link", "website", "homepage"],
    interests: ["research interests", "topics", "keywords"],
    note: ["notes", "reason", "comment", "comments"],
  },
};

const STATUS_WORDS: Record<Status, string[]> = {
  available: ["active"],
  full: ["atcapacity"],
  leave: ["onleave", "sabbatical"],
  emeritus: ["emerita", "retired"],
  left: ["departed"],
  deceased: ["died"],
  "opted-out": ["optout"],
};
const ROLE_WORDS: Record<SupervisingRole, string[]> = {
  lead: ["main", "principal", "primary", "supervisor", "both", "yes", "y", "true", "1"],
  "co-supervisor": [
    "co",
    "coonly",
    "cosupervise",
    "cosupervisoronly",
    "cosuperviseonly",
    "coadvisor",
    "no",
    "n",
    "false",
    "0",
  ],
};
const LONGEST = { label: 300, prose: 5000 };
const MOST_STUDENTS = 1000;

const READERS: { [Field in keyof RosterFacts]-?: (text: string, field: string) => RosterFacts[Field] } = {
  name: readName,
  status: (text, field) => choiceOf(STATUSES, STATUS_WORDS, text, field),
  leaveFrom: wholeDayOf,
  leaveUntil: wholeDayOf,
  capacity: amountOf,
  load: amountOf,
  role: (text, field) => choiceOf(SUPERVISING_ROLES, ROLE_WORDS, text, field),
  degrees: levelsIn,
  department: textUpTo(LONGEST.label),
  institution: textUpTo(LONGEST.label),
  place: textUpTo(LONGEST.label),
  languages: languagesIn,
  url: addressOf,
  interests: textUpTo(LONGEST.prose),
  note: textUpTo(LONGEST.prose),
};
const FIELDS = Object.keys(READERS) as (keyof RosterFacts)[];

/** What a row of a file or the console's form says. An empty cell gives `undefined`; a missing column, no key. */
export function factsOfRow(row: Row<RosterColumn>): RosterFacts {
  const given = FIELDS.filter((field) => row[field] !== undefined);
  const facts = Object.fromEntries(
    given.map((field) => [field, row[field] ? READERS[field](row[field], field) : undefined]),
  ) as Partial<RosterFacts>;
  const { name, status, leaveFrom, leaveUntil } = facts;
  if (!name || !status) throw new RowProblem(`it has no ${name ? "status" : "name"}`);
  if (leaveFrom && leaveUntil && leaveUntil < leaveFrom)
    throw new RowProblem(`the leave ends on ${leaveUntil}, before it begins on ${leaveFrom}`);
  return { ...facts, name, status };
}

/** The row that `factsOfRow` reads back. */
export function rowOfEntry(entry: RosterEntry): Row<RosterColumn> {
  const cells = FIELDS.map((field) => {
    const value = entry[field] ?? "";
    return [field, Array.isArray(value) ? joinList(value) : String(value)] as const;
  });
  return { id: publicId({ kind: "person", id: entry.person }), ...Object.fromEntries(cells) };
}

function choiceOf<Choice extends string>(
  choices: readonly Choice[],
  otherWords: Record<Choice, string[]>,
  text: string,
  field: string,
): Choice {
  const found = choices.find((choice) => [foldName(choice), ...otherWords[choice]].includes(foldName(text)));
  if (!found) throw new RowProblem(`${field} is ${quoted(text)}; write ${oneOf(choices)}`);
  return found;
}

/** A month or a year alone could mean its first day or its last. */
function wholeDayOf(text: string, field: string): string {
  const isWhole = /\d{5}/.test(text) || text.split(/[^\p{L}\d]+/u).filter(Boolean).length >= 3;
  const day = isWhole ? readDay(field, text) : "";
  if (/^\d{4}-\d\d-\d\d$/.test(day) && day > "1900") return day;
  throw new RowProblem(`${field} is ${quoted(text)}, which is not a day such as 2030-12-31`);
}

/** Co-supervision often counts as half. */
function amountOf(text: string, field: string): number {
  const written = text.normalize("NFKC").replace(",", ".");
  const amount = /^\d+(?:\.\d+)?(?:e[+-]\d+)?$/i.test(written) ? Number(written) : Infinity;
  if (amount <= MOST_STUDENTS) return amount;
  throw new RowProblem(`${field} is ${quoted(text)}; write a number of students from 0 to ${MOST_STUDENTS}`);
}

function levelsIn(text: string, field: string): Level[] {
  if (/^(?:all|any)$/i.test(text)) return [...LEVELS];
  const levels = itemsIn(text).map((item) => {
    const level = levelOf(item);
    if (!level) throw new RowProblem(`${field} has ${quoted(item)}; write ${oneOf(LEVELS)}`);
    return level;
  });
  return LEVELS.filter((level) => levels.includes(level));
}

function languagesIn(text: string, field: string): string[] {
  const codes = itemsIn(text).map((item) => {
    const code = languageOfTag(item);
    if (!code) throw new RowProblem(`${field} has ${quoted(item)}; write codes such as en or pt`);
    return code;
  });
  return distinct(codes);
}

/** Of a list whose items are single words, however it was punctuated. */
function itemsIn(text: string): string[] {
  const items = splitList(text).flatMap((item) => item.split(/[,/&]| and /));
  return items.map((item) => item.trim()).filter(Boolean);
}

function addressOf(text: string, field: string): string {
  const address = webAddressOf(/^www\./i.test(text) ? `https://${text}` : text);
  if (address && address.length <= LONGEST.prose) return address;
  throw new RowProblem(`${field} is ${quoted(text)}; write an address that begins with https://`);
}

function textUpTo(longest: number): (text: string, field: string) => string | undefined {
  return (text, field) => {
    if (text.length > longest) throw new RowProblem(`${field} is longer than ${longest} characters`);
    return cleanLine(text.replace(/\s*\|\|\s*/g, "; ")) || undefined;
  };
}
