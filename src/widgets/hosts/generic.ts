import { hasSubject, ITEM_TAGS, readPage, usualPlace } from "./common.js";
import type { Host } from "./host.js";

/** The search box in a site's masthead is not where anyone writes a draft. */
const TEXT_FIELD = ":is(input:not([type=hidden]), textarea):is(main *, :not(header *, nav *))";

const fields = (...names: string[]): string =>
  `${TEXT_FIELD}:is(${names.map((name) => `[name="${name}"], [id="${name}"]`).join()})`;

/** Any page. Nothing is placed unless `data-widgets` asks for it. */
export const generic: Host = {
  name: "generic",
  recognises: () => true,
  defaults: {
    ...ITEM_TAGS,
    "venues-title-field": fields("title", "dc.title", "dc_title"),
    "venues-abstract-field": fields("abstract", "dc.description.abstract", "dc_description_abstract"),
    "venues-keywords-field": fields("keywords", "dc.subject", "dc_subject"),
    "authors-field": fields("authors", "author", "dc.contributor.author", "dc_contributor_author"),
    "supervisors-abstract-field": `${fields("q", "query", "topic", "proposal")}, ${TEXT_FIELD}[type=search]`,
  },
  belongs: hasSubject,
  place: usualPlace,
  read: readPage,
};
