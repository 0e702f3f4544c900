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
  limit?: number;
  method?: string;
  filters?: {
    /** The ids of results to leave out. */
    exclude?: string[];
    /** Keep to the works in these OAI-PMH sets, and to the venues and people that have such works. */
    sets?: string[];
  };
}

export interface Answer {
  results: Result[];
  confidence: "high" | "low";
  /** Why there are no results, or why confidence is low, in English. */
  reason?: string;
  /** The same for programs: a code keeps its meaning when the sentence is reworded. */
  reasonCode?: ReasonCode;
}

export const REASON_CODES = [
  "no-text",
  "text-only",
  "unknown-work",
  "unknown-words",
  "nothing-alike",
  "mostly-unknown-words",
  "few-words",
  "nothing-close",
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

export interface Evidence extends WorkReference {
  kind: "similar-work";
  /** The cosine between the work and the query. */
  score: number;
}

/** A venue, a person or a work. */
export interface Result extends Partial<WorkReference> {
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
