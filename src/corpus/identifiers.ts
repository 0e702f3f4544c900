import type { Work } from "./work.js";

const DOI = /(?:^|doi\.org\/|doi:\s*)(10\.\d{4,9}\/\S+)$/i;
const HANDLE = /^(?:hdl:|oai:[^:]+:)?(\d[\d.]*\/[^\s?#]+)$/i;
const HANDLE_ADDRESS = /(?:hdl\.handle\.net|\/handle)\/(\d[\d.]*\/[^\s?#]+?)(?:\/full)?\/?(?:[?#]\S*)?$/i;
const URL_WITHOUT_SCHEME = /^https?:\/\/(?:www\.)?([^\s#]+)/i;
const WITHIN_TEXT = /\b10\.\d{4,9}\/[^\s"]+|(?:https?:\/\/|hdl:)[^\s"<>]+/gi;
const LONGEST = 2000;

/** One spelling for all the ways to write a DOI, a handle or an address. Anything else is a source id. */
export function canonicalIdentifier(identifier: string): string {
  const text = identifier.trim();
  if (text.length > LONGEST) return `id:${text}`;
  const doi = DOI.exec(text.replace(/%2F/gi, "/"))?.[1];
  if (doi) return `doi:${doi.toLowerCase()}`;
  const handle = (HANDLE.exec(text) ?? HANDLE_ADDRESS.exec(text))?.[1];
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

/** The DOIs, handles and addresses in a citation. Punctuation at the end of one may or may not belong to it. */
export function identifiersIn(citation: string): string[] {
  return (citation.match(WITHIN_TEXT) ?? [])
    .flatMap((found) => {
      const trailing = /[.,;)\]]{0,3}$/.exec(found)![0].length;
      return Array.from({ length: trailing + 1 }, (_, cut) => found.slice(0, found.length - cut));
    })
    .map(canonicalIdentifier);
}

/** DSpace comes with this prefix, and the many sites that keep it give the same handles to different works. */
export function isUnregisteredHandle(canonical: string): boolean {
  return canonical.startsWith("hdl:123456789/");
}
