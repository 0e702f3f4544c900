import { crc32 } from "node:zlib";
import { compareText, distinct } from "../../collections.js";
import { isEmbargoed } from "../../policy/rules.js";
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
}

/** What identity needs to know of a work: small enough to hold for a whole corpus. */
export interface WorkFacts extends Pick<
  SourceRecord,
  "key" | "source" | "id" | "type" | "year" | "doi" | "url" | "urls" | "venue" | "issn"
> {
  titles: TitleKey[];
  people: PersonMention[];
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
  private readonly names = new Map<string, { spelling: string; name: Name }>();
  private readonly texts = new Map<string | undefined, string | undefined>();

  /** `today`, as YYYY-MM-DD, tells which embargoes have ended. */
  constructor(private readonly today: string) {}

  add(record: SourceRecord): void {
    const { key, source, id, type, year, doi, url, urls, venue, issn, abstract } = record;
    const titles = distinct([record.title, ...(record.translations ?? []).map(({ title }) => title)]);
    const work: WorkFacts = {
      key,
      source,
      id,
      type: this.shared(type),
      year,
      venue: this.shared(venue),
      issn,
      doi,
      url,
      urls,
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
      if (!this.names.has(written)) this.names.set(written, { spelling: written, name: parseName(written) });
      const { spelling, name } = this.names.get(written)!;
      return { work, spelling, name, role, key: this.shared(personKeyOf(ids[at], work.source)) };
    });
  }

  private label(text: string | undefined): string | undefined {
    return text ? this.shared(plainWords(text).join(" ")) : undefined;
  }

  private shared(text: string | undefined): string | undefined {
    if (!this.texts.has(text)) this.texts.set(text, text);
    return this.texts.get(text);
  }
}

/** An abstract outweighs all else, since it is what the models learn from. */
function richnessOf(record: SourceRecord): number {
  const filled = FACT_FIELDS.filter((field) => record[field] !== undefined).length;
  const abstractLength = Math.min(record.abstract?.length ?? 0, 2000);
  return (abstractLength > 0 ? 10_000 : 0) + 200 * filled + abstractLength;
}
