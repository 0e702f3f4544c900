import { distinct } from "../../../../collections.js";
import type { Work } from "../../../../corpus/work.js";
import { doiOf, issnOf, webAddressOf } from "../../../clean/identifiers.js";
import { valuesOf, type MappedFields } from "../mapping.js";

const FILE =
  /\.(?:pdf|docx?|jpe?g|png|tiff?|zip|txt|ps|gz|pptx?|xlsx?|mp[34])(?:$|[?#])|\/bitstreams?\/|viewcontent\.cgi|\/downloads?\//i;
const HOME_PAGE = /^https?:\/\/[^/?]+\/?$/i;

/** Only a published paper's related DOI is its own: a dataset's or a thesis's is that of some paper. */
const PUBLISHED = new Set<string | undefined>(["article", "conference-paper", "chapter"]);

export function linksOf(
  id: string,
  mapped: MappedFields,
  type?: string,
): Pick<Work, "doi" | "url" | "urls" | "issn"> {
  const own = valuesOf([...mapped("identifier"), ...mapped("citation")]).map(withHandleAsAddress);
  const related = valuesOf(mapped("related"));
  const doi = own.map(doiOf).find(Boolean) ?? (PUBLISHED.has(type) ? onlyDoiAmong(related) : undefined);

  // EPrints gives the landing page as a relation, among addresses of other things.
  const localId = id.slice(id.lastIndexOf(":") + 1);
  const isLanding = (address: string): boolean =>
    address.endsWith(`/${localId}`) || address.endsWith(`/${localId}/`);
  const addresses = distinct([...related.filter(isLanding), ...own].map(pageAddressOf));
  const pages = addresses.filter((address) => !FILE.test(address));
  const url = pages[0] ?? (doi ? `https://doi.org/${doi}` : addresses[0]);
  return { doi, url, urls: pages.slice(1), issn: distinct([...own, ...related].map(issnOf)) };
}

function onlyDoiAmong(values: string[]): string | undefined {
  const dois = distinct(values.map(doiOf));
  return dois.length === 1 ? dois[0] : undefined;
}

/** A site's home page is left out, because works that share an address are taken for one work. */
function pageAddressOf(value: string): string | undefined {
  return doiOf(value) || HOME_PAGE.test(value) ? undefined : webAddressOf(value);
}

function withHandleAsAddress(value: string): string {
  return value.replace(/^hdl:(?=\d)/, "https://hdl.handle.net/");
}
