import { compareText, distinct, getOrAdd } from "../../common/collections.js";
import { identifiersOf } from "../identifiers.js";
import type { StoredWork } from "../work.js";
import { personKeyOf } from "./people/keys.js";
import { parseName, type Name } from "./people/name.js";
import { plainWords } from "./spelling.js";
import { titleKeyOf, type TitleKey } from "./titles.js";

export const FACT_FIELDS = [
  ...(["source", "id", "type", "title", "year", "doi", "url", "urls", "venue", "issn"] as const),
  ...(["authors", "authorIds", "advisors", "advisorIds", "committee"] as const),
  ...(["department", "institution", "translations"] as const),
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
  /** The number of `name.form` in this corpus. Millions of numbers compare far faster than texts do. */
  form: number;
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
  /** Those of `people`. */
  forms: number[];
  /** Set once ids have been given out. */
  venueId?: number;
  department?: string;
  institution?: string;
}

type Naming = Pick<PersonMention, "spelling" | "name" | "form">;

/** Reduces records to their facts, keeping one copy of each name and recurring text. */
export class FactCollector {
  private readonly works: WorkFacts[] = [];
  private readonly names = new Map<string, Naming>();
  private readonly forms = new Map<string, number>();
  private readonly labels = new Map<string, string>();
  private readonly texts = new Map<string, string>();

  add(record: SourceRecord): void {
    const { key, source, id, type, year, venue, issn, title, translations } = record;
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
      forms: [],
      department: this.label(record.department),
      institution: this.label(record.institution),
    };
    work.people = this.mentions(work, "authors", record.authors, record.authorIds).concat(
      this.mentions(work, "advisors", record.advisors, record.advisorIds),
      this.mentions(work, "committee", record.committee),
    );
    work.forms = work.people.map(({ form }) => form);
    this.works.push(work);
  }

  /** Hands over those added since the last call, in an order of their own, so that the order of harvesting counts for nothing. */
  finish(): WorkFacts[] {
    return this.works.splice(0).sort((a, b) => compareText(a.id, b.id) || a.source - b.source);
  }

  private mentions(
    work: WorkFacts,
    role: Role,
    spellings: string[] = [],
    ids: string[] = [],
  ): PersonMention[] {
    return spellings.map((written, at) => {
      const { spelling, name, form } = getOrAdd(this.names, written, this.parse);
      const key = this.shared(personKeyOf(ids[at], work.source));
      return { work, spelling, name, form, role, key, personId: undefined };
    });
  }

  private readonly parse = (spelling: string): Naming => {
    const name = parseName(spelling);
    return { spelling, name, form: getOrAdd(this.forms, name.form, () => this.forms.size) };
  };

  private label(text: string | undefined): string | undefined {
    return text ? getOrAdd(this.labels, text, () => this.shared(plainWords(text).join(" "))!) : undefined;
  }

  private shared(text: string | undefined): string | undefined {
    return text && getOrAdd(this.texts, text, String);
  }
}
