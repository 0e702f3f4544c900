/** A work's text in one language. */
export interface Translation {
  language?: string;
  title?: string;
  abstract?: string;
  keywords?: string[];
}

/** One record of one source, in the work format that `import` reads and `export` writes. */
export interface Work extends Translation {
  /** The source's own identifier; for a harvested work, its OAI identifier. */
  id: string;
  /** "article", "thesis", "conference-paper", "chapter", "book", FRONT_MATTER, ... */
  type?: string;
  title: string;
  authors?: string[];
  /** `authorIds[i]` is an ORCID, Lattes or authority id of `authors[i]`, or empty. */
  authorIds?: string[];
  year?: number;
  /** Bare, as in 10.1000/182. */
  doi?: string;
  url?: string;
  /** Further addresses of the same record, such as its handle. */
  urls?: string[];
  translations?: Translation[];
  /** "open", "restricted", "closed" or "embargoed". */
  access?: string;
  /** The day the embargo ends, as YYYY-MM-DD. */
  embargoUntil?: string;
  venue?: string;
  issn?: string[];
  /** Source ids, DOIs or citation strings. */
  references?: string[];
  advisors?: string[];
  /** As `authorIds`, for `advisors`. */
  advisorIds?: string[];
  committee?: string[];
  degree?: string;
  department?: string;
  institution?: string;
  /** The OAI-PMH sets that list the record. */
  sets?: string[];
}

/** The type of editorials, tables of contents and the like: stored, but never learned from or shown. */
export const FRONT_MATTER = "front-matter";

/** Every field of the work format with its shape, in the order in which works are written. */
export const WORK_FIELDS = {
  id: "text",
  type: "text",
  title: "text",
  abstract: "text",
  keywords: "list",
  authors: "list",
  authorIds: "list",
  year: "number",
  language: "text",
  doi: "text",
  url: "text",
  urls: "list",
  translations: "translations",
  access: "text",
  embargoUntil: "text",
  venue: "text",
  issn: "list",
  references: "list",
  advisors: "list",
  advisorIds: "list",
  committee: "list",
  degree: "text",
  department: "text",
  institution: "text",
  sets: "list",
} as const satisfies Record<keyof Work, string>;

export const WORK_FIELD_NAMES = Object.keys(WORK_FIELDS) as (keyof Work)[];

/** A work with what the store adds to it. */
export interface StoredWork extends Work {
  /** Never reused, and kept through updates, deletion and return, so bundles refer to works by it. */
  key: number;
  source: number;
  /** The plausible languages of each passage, in the order of `passagesOf`. */
  textLanguages: string[][];
}
