import type { CleanWork } from "../prepare.js";

/** An element with its namespace resolved, so that prefixes no longer matter. */
export interface XmlElement {
  namespace: string;
  name: string;
  /** By local name: `xml:lang` is `lang`. Elements with the same start tag share this object. */
  attributes: Readonly<Record<string, string>>;
  /** Elements and text, in document order. */
  children: (XmlElement | string)[];
}

export interface OaiRecord {
  identifier: string;
  /** When the record last changed, as the source wrote it. */
  datestamp?: string;
  deleted: boolean;
  sets: string[];
  /** The one element inside `metadata`. */
  metadata?: XmlElement;
  /** In place of `metadata`, if another thread has mapped it already. */
  work?: CleanWork;
}

/** An entry of ListMetadataFormats. */
export interface OfferedFormat {
  prefix: string;
  namespace: string;
}

export type Platform = "dspace" | "ojs" | "eprints" | "other";
