import type { Work } from "./work.js";

const DOI = /(?:^|doi\.org\/|doi:\s*)(10\.\d{4,9}\/\S+)$/i;
const HANDLE = /(?:^hdl:|hdl\.handle\.net\/|\/handle\/|^oai:[^:]+:|^)(\d[\d.]*\/[^\s/?#]+)(?:[/?#]\S*)?$/i;
const URL_WITHOUT_SCHEME = /^https?:\/\/(?:www\.)?([^\s#]+)/i;

/** One spelling for all the ways to write a DOI, a handle or an address. Anything else is a source id. */
export function canonicalIdentifier(identifier: string): string {
  const text = identifier.trim();
  const doi = DOI.exec(text)?.[1];
  if (doi) return `doi:${doi.toLowerCase()}`;
  const handle = HANDLE.exec(text)?.[1];
  if (handle) return `hdl:${handle}`;
  const address = URL_WITHOUT_SCHEME.exec(text)?.[1];
  if (address) return `url:${address.endsWith("/") ? address.slice(0, -1) : address}`;
  return `id:${text}`;
}

/** Every canonical identifier under which a work can be asked for. */
export function identifiersOf(work: Pick<Work, "id" | "doi" | "url" | "urls">): string[] {
  const written = [work.id, work.doi, work.url, ...(work.urls ?? [])];
  return [...new Set(written.flatMap((identifier) => (identifier ? canonicalIdentifier(identifier) : [])))];
}
