import { ScholarmatchError } from "../../../common/errors.js";
import { isWebUrl } from "../protocol/redirects.js";

const OAI_ARGUMENT = /^(?:verb|metadataPrefix|set|from|until|identifier|resumptionToken)(?:=|$)/i;

/** Where platforms keep their endpoint, from the site's home. An OJS journal's own comes before its site's. */
const ENDPOINT_PATHS = [
  ...["oai", "server/oai/request", "oai/request", "cgi/oai2", "index.php/index/oai", "index/oai"],
  ...["do/oai/", "oai2d", "dspace-oai/request", "request"],
];

/** The part of an address that names a page of DSpace, OJS or EPrints, and not the site or journal. */
const PAGE_OF_SITE =
  /\/(?:home|xmlui|jspui|server|handle|items|entities|collections|communities|community-list|browse|search|about|issue|article|view|id\/eprint|index\.html?|index$)(?:\/.*)?$/;

/** DSpace 7 and later may keep the backend on another host, which its pages then mention. */
const DSPACE_BACKEND = /https?:\/\/[\w.:/-]{1,200}?\/server(?=\/api|\/opensearch|["&])/;

export interface Address {
  /** To be tried in turn: two if the scheme was left out. */
  urls: URL[];
  /** The set named in a pasted request. */
  set?: string;
}

/** Reads an address as people type or paste it. */
export function readAddress(typed: string): Address {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(text);
  const url = URL.parse(hasScheme ? text : `https://${text}`);
  if (!url || !isWebUrl(url) || /^\.*\/(?!\/)/.test(text)) {
    throw new ScholarmatchError(
      `"${text}" is not an http or https address; give one such as https://repository.example.org.`,
    );
  }
  if (url.username || url.password) {
    throw new ScholarmatchError("An address may not hold a user name or password; give the public one.");
  }
  const set = url.searchParams.get("set")?.trim();
  url.hash = "";
  url.search = url.search
    .slice(1)
    .split("&")
    .filter((pair) => !OAI_ARGUMENT.test(pair))
    .join("&");
  return {
    urls: hasScheme ? [url] : [url, new URL(url.href.replace("https:", "http:"))],
    set: set === "" ? undefined : set,
  };
}

/** Where the endpoint of the site that a page belongs to may be, likeliest first. */
export function likelyEndpoints(page: URL): string[] {
  const path = page.pathname.replace(/\/$/, "");
  const home = path.replace(PAGE_OF_SITE, "").replace(/\/index\.php$/, "");
  // The whole path comes first, as a journal may itself be called "about" or "search".
  const paths = [`${path}/oai`, ...ENDPOINT_PATHS.map((endpoint) => `${home}/${endpoint}`)];
  return [...new Set(paths)].map((each) => page.origin + each);
}

export function mentionedEndpoint(html: string): URL | undefined {
  const backend = DSPACE_BACKEND.exec(html)?.[0];
  return backend ? (URL.parse(`${backend}/oai/request`) ?? undefined) : undefined;
}
