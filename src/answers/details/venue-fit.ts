export interface VenueFit {
  /** How well the venue suits the query, by the site's own past. Never a chance of acceptance. */
  fit?: "strong" | "fair" | "weak";
}

/** A venue that the author has published in. */
export interface FamiliarVenue {
  id: string;
  name: string;
  /** How many of the author's works appeared there, and the year of the latest. */
  works: number;
  latestYear?: number;
}

/** A person, with what tells them from others of the name. */
export interface Namesake {
  id: string;
  name: string;
  works: number;
  firstYear?: number;
  latestYear?: number;
  latestTitle?: string;
  /** The names of the three venues that they use most. */
  venues: string[];
}

export interface AuthorAnswer {
  /** For `author-venues`: the person answered for. */
  author?: Namesake;
  /** The others whom the query may mean. */
  namesakes?: Namesake[];
  /** The venues that the author has used, most used first. */
  familiar?: FamiliarVenue[];
}
