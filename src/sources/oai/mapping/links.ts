import type { Work } from "../../../corpus/work.js";
import { doiOf, issnOf, webAddressOf } from "../../clean/identifiers.js";
import { valuesOf, type MappedFields } from "./mapping.js";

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
  const relatedDois = new Set(PUBLISHED.has(type) ? related.flatMap((value) => doiOf(value) ?? []) : []);
  const doi = own.map(doiOf).find(Boolean) ?? (relatedDois.size === 1 ? [...relatedDois][0] : undefined);

  // EPrints gives the landing page as a relation, among addresses of other things.
  const localId = id.slice(id.lastIndexOf(":") + 1);
  const isLanding = (address: string): boolean =>
    address.endsWith(`/${localId}`) || address.endsWith(`/${localId}/`);
  const addresses = [...related.filter(isLanding), ...own].flatMap((value) => pageAddressOf(value) ?? []);
  const pages = addresses.filter((address) => !FILE.test(address));
  const [url = doi ? `https://doi.org/${doi}` : addresses[0], ...urls] = pages;
  return { doi, url, urls, issn: [...own, ...related].flatMap((value) => issnOf(value) ?? []) };
}

/** A site's home page is left out, because works that share an address are taken for one work. */
function pageAddressOf(value: string): string | undefined {
  return doiOf(value) || HOME_PAGE.test(value) ? undefined : webAddressOf(value);
}

function withHandleAsAddress(value: string): string {
  return value.replace(/^hdl:(?=\d)/, "https://hdl.handle.net/");
}
