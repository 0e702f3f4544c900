import type { Work } from "../../corpus/work.js";
import { type OaiRequest, ProtocolError, toSeconds } from "./request.js";
import { element, type Xml } from "./xml.js";

export interface ProvidedWork extends Work {
  /** When the record last changed, as YYYY-MM-DD or YYYY-MM-DDThh:mm:ssZ. */
  datestamp?: string;
  deleted?: boolean;
}

/** A list request and how far it has come. A resumption token holds all of it, so the server keeps nothing. */
export interface Listing {
  metadataPrefix: string;
  from: string;
  until: string;
  set: string;
  /** Where among all the works the next page starts. */
  position: number;
  /** How many records the earlier pages held. */
  cursor: number;
  size: number;
}

export const DEFAULT_DATESTAMP = "2020-01-01T00:00:00Z";

const TOKEN = /^([^/]+)\/([^/]*)\/([^/]*)\/(.*)\/(\d+)\/(\d+)\/(\d+)$/;

export function datestampOf(work: ProvidedWork): string {
  return toSeconds(work.datestamp ?? DEFAULT_DATESTAMP);
}

export function startListing(works: readonly ProvidedWork[], request: OaiRequest): Listing {
  const listing = {
    metadataPrefix: request.metadataPrefix!,
    from: request.from ? toSeconds(request.from) : "",
    until: request.until ? toSeconds(request.until, "23:59:59") : "",
    set: request.set ?? "",
    position: 0,
    cursor: 0,
    size: works.length,
  };
  const selective = listing.from || listing.until || listing.set;
  return selective ? { ...listing, size: works.filter((work) => isListed(work, listing)).length } : listing;
}

export function resumeListing(token: string): Listing {
  const parts = TOKEN.exec(token);
  if (!parts) throw unknownToken();
  const [, metadataPrefix = "", from = "", until = "", set = "", position, cursor, size] = parts;
  return {
    metadataPrefix,
    from,
    until,
    set,
    position: Number(position),
    cursor: Number(cursor),
    size: Number(size),
  };
}

export function unknownToken(): ProtocolError {
  return new ProtocolError("badResumptionToken", "This repository did not issue that resumption token.");
}

/** Reads on from where the last page ended, so a whole harvest passes over the works once. */
export function nextPage(
  works: readonly ProvidedWork[],
  listing: Listing,
  pageSize: number,
): { page: ProvidedWork[]; resumptionToken?: Xml } {
  const { metadataPrefix, from, until, set, cursor, size } = listing;
  const page: ProvidedWork[] = [];
  let position = listing.position;
  for (; position < works.length; position++) {
    if (!isListed(works[position]!, listing)) continue;
    if (page.length === pageSize) break;
    page.push(works[position]!);
  }

  const finished = position >= works.length;
  if (finished && cursor === 0) return { page };
  const token = finished
    ? ""
    : [metadataPrefix, from, until, set, position, cursor + page.length, size].join("/");
  const progress = { completeListSize: String(size), cursor: String(cursor) };
  return { page, resumptionToken: element("resumptionToken", progress, token) };
}

function isListed(work: ProvidedWork, { from, until, set }: Listing): boolean {
  const datestamp = datestampOf(work);
  if (datestamp < from || (until && datestamp > until)) return false;
  // A set includes those below it: "a" lists the works of "a:b".
  return !set || (work.sets ?? []).some((spec) => spec === set || spec.startsWith(`${set}:`));
}
