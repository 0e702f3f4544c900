import { distinct } from "../common/collections.js";

export interface Fee {
  amount: number;
  /** An ISO 4217 code. Only a fee of zero may lack it. */
  currency?: string;
}

export interface Deadline {
  /** YYYY-MM-DD. */
  day: string;
  /** Such as "Abstracts". */
  label?: string;
}

export const OPEN_ACCESS = ["full", "hybrid", "none"] as const;
export const STATUSES = ["active", "ceased"] as const;

/** What is known of a venue beyond its papers. An absent fact is unknown, which is neither zero nor "no". */
export interface VenueFacts {
  scope?: string;
  keywords?: string[];
  issn?: string[];
  publisher?: string;
  location?: string;
  /** Codes such as "pt", or names where no code is known. */
  languages?: string[];
  url?: string;
  submissionUrl?: string;
  openAccess?: (typeof OPEN_ACCESS)[number];
  /** The charge for publishing an article, in each currency that it is quoted in. */
  fee?: Fee[];
  /** Whether there are further charges, such as for submission or pages. */
  otherFees?: boolean;
  /** The institution's agreement that covers the fee. */
  agreement?: string;
  licences?: string[];
  indexes?: string[];
  impactFactor?: number;
  ranking?: string;
  h5?: number;
  weeksToDecision?: number;
  weeksToPublication?: number;
  deadlines?: Deadline[];
  status?: (typeof STATUSES)[number];
}

export type FactName = keyof VenueFacts;

/** What one origin says of a venue. They are kept apart so that a new DOAJ file never undoes a correction. */
export interface VenueEntry {
  /** The venue's id when the entry was made. */
  venue: number;
  origin: "doaj" | "local";
  /** YYYY-MM-DD. */
  updated: string;
  facts: VenueFacts;
}

/** Later facts overrule earlier ones, but a venue keeps every ISSN and index that any of them names. */
export function combined(layers: VenueFacts[]): VenueFacts {
  const facts = Object.assign({}, ...layers) as VenueFacts;
  for (const name of ["issn", "indexes"] as const) {
    if (facts[name]) facts[name] = distinct(layers.flatMap((layer) => layer[name] ?? []));
  }
  return facts;
}

export function upcomingDeadlines({ deadlines = [] }: VenueFacts, today: string): Deadline[] {
  return deadlines.filter(({ day }) => day >= today);
}

export function statesScope({ scope, keywords }: VenueFacts): boolean {
  return scope !== undefined || keywords !== undefined;
}

/** An empty list would say "none", where all that is known is nothing. */
export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
