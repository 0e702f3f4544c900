// The browser's script is checked against these types, so neither they nor their details import the server.
import type { SupervisorDetails, SupervisorFilters } from "./details/supervisors.js";
import type { AuthorAnswer, VenueFit } from "./details/venue-fit.js";
import type { VenueDetails, VenueFilters } from "./details/venues.js";

export interface Query {
  title?: string;
  abstract?: string;
  keywords?: string[];
  /** A hint, such as "pt", for when the text is too short to tell. */
  language?: string;
  /** For `venues`. */
  authors?: string[];
  /** For `venues`. */
  references?: string[];
  /** For `related`: a source id, handle, DOI or URL. */
  work?: string;
  /** For `author-venues`: any spelling in the corpus, an ORCID or a person id. */
  author?: string;
  /** For `papers` and `authors`: the works that the reader has used, oldest first. */
  history?: string[];
  /** Instead of `history`: the token by which the host vouches for a reader. */
  reader?: string;
  /** For `papers` and `authors`: from 0, foundations, to 1, broaden. */
  breadth?: number;
  limit?: number;
  method?: string;
  filters?: Filters;
}

export interface Filters extends VenueFilters, SupervisorFilters {
  /** The ids of results to leave out. */
  exclude?: string[];
  /** Keep to the works in these OAI-PMH sets, and to the venues and people that have such works. */
  sets?: string[];
}

export interface Answer extends AuthorAnswer {
  results: Result[];
  confidence: "high" | "low";
  /** Why there are no results, or why confidence is low, in English. */
  reason?: string;
  /** The same for programs: a code keeps its meaning when the sentence is reworded. */
  reasonCode?: ReasonCode;
}

export const REASON_CODES = [
  "no-text",
  "no-author",
  "no-history",
  "unknown-names",
  "unknown-author",
  "unknown-work",
  "unknown-words",
  "nothing-alike",
  "mostly-unknown-words",
  "few-words",
  "only-references",
  "nothing-close",
  "nothing-further",
  "none-eligible",
  "none-eligible-alike",
  "no-good-fit",
] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

export interface WorkReference {
  id: string;
  /** The title. */
  name: string;
  /** The work's `id` in the work format. */
  sourceId: string;
  url?: string;
  year?: number;
  language?: string;
}

export const EVIDENCE_KINDS = {
  "similar-work": "A work of the venue or person that is like the query. These come first.",
  term: "A word of the query that counted for the result.",
  "co-author": "Someone whom the author has written with, and who publishes in the venue.",
  "own-work": "A work by the query's authors in the venue.",
  reference: "A work that the query cites, and that the venue published.",
  statement: "The venue's stated scope, or the person's stated interests.",
  descent: "Someone in the person's academic genealogy.",
  cites: "A work of the query that the result cites.",
  "cited-by": "A work of the query, or one like it, that cites the result.",
  "cited-with": "A work of the query with which the result is cited.",
  "read-with": "A work of the history whose readers also used the result.",
  "same-author": "An author whom the result shares with the query.",
};

/** One reason for a result. Where it is a work, it has a work's fields. */
export interface Evidence extends Partial<WorkReference> {
  kind: keyof typeof EVIDENCE_KINDS;
  /** A title, a name or a word. */
  name: string;
  /** Of a similar work, its cosine with the query. Of the others, an order among their kind. */
  score: number;
}

/** A venue, a person or a work. */
export interface Result extends Partial<WorkReference>, VenueDetails, VenueFit, SupervisorDetails {
  id: string;
  name: string;
  /** The source spellings merged into a venue or person. */
  aliases: string[];
  /** Orders the results of one answer. It is never a chance of acceptance. */
  score: number;
  evidence: Evidence[];
  /** Of a venue or supervisor: how many of their works are known, and the year of the latest. */
  works?: number;
  latestYear?: number;
  /** Of a work: where it appeared, and its first ten authors. */
  venue?: string;
  authors?: string[];
  /** Those of `filters.sets` that the work is in, or that the venue or person has works in. */
  sets?: string[];
}
