import { crc32 } from "node:zlib";
import { compareText, distinct } from "../../collections.js";
import { isEmbargoed } from "../../policy/rules.js";
import { identifiersOf } from "../identifiers.js";
import { FRONT_MATTER, type StoredWork } from "../work.js";
import { personKeyOf } from "./people/keys.js";
import { parseName, type Name } from "./people/name.js";
import { letters, plainWords } from "./spelling.js";
import { titleKeyOf, type TitleKey } from "./titles.js";

export const FACT_FIELDS = [
  ...(["source", "id", "type", "title", "year", "doi", "url", "urls", "venue", "issn"] as const),
  ...(["authors", "authorIds", "advisors", "advisorIds", "committee"] as const),
  ...(["degree", "department", "institution", "access", "embargoUntil"] as const),
  ...(["abstract", "keywords", "translations"] as const),
];

type SourceRecord = Pick<StoredWork, (typeof FACT_FIELDS)[number] | "key">;

export const ROLES = ["authors", "advisors", "committee"] as const;
export type Role = (typeof ROLES)[number];

/** One naming of a person or a venue in one work. */
export interface Mention {
  work: WorkFacts;
  spelling: string;
}

export interface PersonMention extends Mention {
  name: Name;
  role: Role;
  /** As `personKeyOf` writes it. */
  key?: string;
  /** Who it is, once ids have been given out. */
  personId?: number;
}

/** What identity needs to know of a work: small enough to hold for a whole corpus. */
export interface WorkFacts extends Pick<
  SourceRecord,
  "key" | "source" | "id" | "type" | "year" | "venue" | "issn"
> {
  identifiers: string[];
  titles: TitleKey[];
  people: PersonMention[];
  /** Set once ids have been given out. */
  venueId?: number;
  degree?: string;
  department?: string;
  institution?: string;
  /** A checksum of the first words of the abstract. */
  opening?: number;
  open: boolean;
  /** Embargoed, or front matter. */
  hidden: boolean;
  richness: number;
}

const OPENING_LENGTH = 60;

/** Reduces records to their facts, keeping one copy of each name and recurring text. */
export class FactCollector {
  private readonly works: WorkFacts[] = [];
  private readonly names = new Map<string, Pick<PersonMention, "spelling" | "name">>();
  private readonly labels = new Map<string, string>();
  private readonly texts = new Map<string, string>();

  /** `today`, as YYYY-MM-DD, tells which embargoes have ended. */
  constructor(private readonly today: string) {}

  add(record: SourceRecord): void {
    const { key, source, id, type, year, venue, issn, abstract } = record;
    const { title, translations } = record;
    const titles = translations ? distinct([title, ...translations.map((each) => each.title)]) : [title];
    const work: WorkFacts = {
      key,
      source,
      id,
      type: this.shared(type),
      year,
      venue: this.shared(venue),
      issn,
      venueId: undefined,
      identifiers: identifiersOf(record),
      titles: titles.map(titleKeyOf),
      people: [],
      degree: this.label(record.degree),
      department: this.label(record.department),
      institution: this.label(record.institution),
      opening: abstract
        ? crc32(letters(abstract.slice(0, 2 * OPENING_LENGTH)).slice(0, OPENING_LENGTH)) | 0
        : undefined,
      open: record.access === "open",
      hidden: isEmbargoed(record, this.today) || type === FRONT_MATTER,
      richness: richnessOf(record),
    };
    work.people = this.mentions(work, "authors", record.authors, record.authorIds).concat(
      this.mentions(work, "advisors", record.advisors, record.advisorIds),
      this.mentions(work, "committee", record.committee),
    );
    this.works.push(work);
  }

  /** In an order of their own, so that nothing later depends on the order of harvesting. */
  finish(): WorkFacts[] {
    return this.works.sort((a, b) => compareText(a.id, b.id) || a.source - b.source);
  }

  private mentions(
    work: WorkFacts,
    role: Role,
    spellings: string[] = [],
    ids: string[] = [],
  ): PersonMention[] {
    return spellings.map((written, at) => {
      const { spelling, name } = remembered(this.names, written, parsed);
      const key = this.shared(personKeyOf(ids[at], work.source));
      return { work, spelling, name, role, key, personId: undefined };
    });
  }

  private label(text: string | undefined): string | undefined {
    return text ? remembered(this.labels, text, () => this.shared(plainWords(text).join(" "))!) : undefined;
  }

  private shared(text: string | undefined): string | undefined {
    return text && remembered(this.texts, text, String);
  }
}

function remembered<Value>(known: Map<string, Value>, text: string, derive: (text: string) => Value): Value {
  let value = known.get(text);
  if (value === undefined) known.set(text, (value = derive(text)));
  return value;
}

function parsed(spelling: string): Pick<PersonMention, "spelling" | "name"> {
  return { spelling, name: parseName(spelling) };
}

/** An abstract outweighs all else, since it is what the models learn from. */
function richnessOf(record: SourceRecord): number {
  const filled = FACT_FIELDS.filter((field) => record[field] !== undefined).length;
  const abstractLength = Math.min(record.abstract?.length ?? 0, 2000);
  return (abstractLength > 0 ? 10_000 : 0) + 200 * filled + abstractLength;
}
