import type { Context } from "../host.js";

export interface Journal {
  name: string;
  /** Its OAI-PMH set, which is its path. */
  set: string;
  /** Its page about submissions. */
  url: string;
}

export interface Section {
  name: string;
  /** Its set has a spelling for each language. */
  sets: string[];
}

/** What the plugin says of the site, on the script tag. */
export interface Site {
  /** The set of the journal being submitted to or, on an article's page, of the one to keep to. */
  current?: string;
  /** Those to choose from: none, or at least two. */
  journals: Journal[];
  /** Of the current journal. */
  sections: Section[];
}

export function siteOf({ option }: Context): Site {
  return {
    current: option("journal"),
    journals: JSON.parse(option("journals") ?? "[]") as Journal[],
    sections: JSON.parse(option("sections") ?? "[]") as Section[],
  };
}
