import type { Work } from "../../../../corpus/work.js";
import { doiOf, issnOf, webAddressOf } from "../../../clean/identifiers.js";
import { valuesOf, type MappedFields } from "../mapping.js";

const FILE =
  /\.(?:pdf|docx?|jpe?g|png|tiff?|zip|txt|ps|gz|pptx?|xlsx?|mp[34])(?:$|[?#])|\/bitstreams?\/|viewcontent\.cgi|\/downloads?\//i;
const HOME_PAGE = /^https?:\/\/[^/?]+\/?$/i;

/** Only a published paper's related DOI is its own: a dataset's or a thesis's is that of some paper. */
const PUBLISHED = new Set<string | undefined>(["article", "conference-paper", "chapter"]);

type Identifiers = Record<"dois" | "issns" | "addresses", string[]>;

export function linksOf(
  id: string,
  mapped: MappedFields,
  type?: string,
): Pick<Work, "doi" | "url" | "urls" | "issn"> {
  const own = findIn(valuesOf([...mapped("identifier"), ...mapped("citation")]).map(withHandleAsAddress));
  const related = findIn(valuesOf(mapped("related")));
  const isRelatedDoiOwn = PUBLISHED.has(type) && new Set(related.dois).size === 1;
  const doi = own.dois[0] ?? (isRelatedDoiOwn ? related.dois[0] : undefined);

  // EPrints gives the landing page as a relation, among addresses of other things.
  const localId = id.slice(id.lastIndexOf(":") + 1);
  const isLanding = (address: string): boolean =>
    address.endsWith(`/${localId}`) || address.endsWith(`/${localId}/`);
  const addresses = related.addresses.filter(isLanding).concat(own.addresses);
  const pages = addresses.filter((address) => !FILE.test(address));
  const url = pages[0] ?? (doi ? `https://doi.org/${doi}` : addresses[0]);
  return { doi, url, urls: pages.slice(1), issn: own.issns.concat(related.issns) };
}

function findIn(values: string[]): Identifiers {
  const found: Identifiers = { dois: [], issns: [], addresses: [] };
  for (const value of values) {
    const doi = doiOf(value);
    const issn = issnOf(value);
    const address = doi ? undefined : pageAddressOf(value);
    if (doi) found.dois.push(doi);
    if (issn) found.issns.push(issn);
    if (address) found.addresses.push(address);
  }
  return found;
}

/** A site's home page is left out, because works that share an address are taken for one work. */
function pageAddressOf(value: string): string | undefined {
  return HOME_PAGE.test(value) ? undefined : webAddressOf(value);
}

function withHandleAsAddress(value: string): string {
  return value.replace(/^hdl:(?=\d)/, "https://hdl.handle.net/");
}
