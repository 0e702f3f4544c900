import type { Query } from "../../answers/types.js";
import { elementAt, valuesAt } from "../page.js";
import {
  at,
  collectionsOf,
  draftField,
  generator,
  hasSubject,
  ITEM_TAGS,
  metaTags,
  named,
  readDraft,
  readItem,
  usualPlace,
} from "./common.js";
import type { Context, Host } from "./host.js";

const FORM_ROUTE = /\/(submit|workspaceitems\/[^/]+\/edit)\/?$/;
const ITEM_ROUTE =
  /\/(items|entities\/(?!(person|orgunit|project|journal(volume|issue)?)\/)[^/]+)\/[^/]+(\/full)?\/?$/;
const COLLECTION_ROUTE = /\/(?:collections|communities)\/([^/]+)/;

/** The input type "name" has two fields, of which the first is the family name. */
const authorPart = (part: string): string => `input[id*=contributor_author][id$=${part}_INPUT]`;

/** The item that the meta tags last described, and the route on which they began to. */
let described: { title?: string; path: string } | undefined;

/** The tags can still describe the last item when the route and the page have moved on to the next. */
function currentItem(context: Context): Query | undefined {
  const item = readItem(context);
  const { title } = item;
  const path = location.pathname;
  if (!described || described.title !== title) described = { title, path };
  if (!title || !ITEM_ROUTE.test(path)) return undefined;
  return described.path === path || valuesAt(".item-page").join().includes(title) ? item : undefined;
}

function isNamedCollection(context: Context): boolean {
  const id = COLLECTION_ROUTE.exec(location.pathname)?.[1];
  if (!id || !elementAt("ds-comcol-page-header")) return false;
  const [handle] = valuesAt("ds-comcol-page-handle a");
  return collectionsOf(context).some((name) => name === id || handle?.endsWith(`/${name}`));
}

/** DSpace 7.2 and later: one Angular page that is redrawn for every route. */
export const dspace: Host = {
  name: "dspace",
  recognises: () => Boolean(elementAt("ds-app")) || /^DSpace ([7-9]|\d\d)/.test(generator()),
  defaults: {
    widgets: "venues supervisors related",
    ...ITEM_TAGS,
    "item-id": `${ITEM_TAGS["item-id"]}, ds-item-page-uri-field a`,
    "item-abstract": metaTags("description"),
    "venues-title-field": `input#dc_title, ${named("dc.title")}`,
    "venues-abstract-field": `textarea#dc_description_abstract, ${named("dc.description.abstract")}`,
    "venues-keywords-field": "ds-dynamic-tag .chip-label",
    "authors-field": `input${named("dc.contributor.author")}, ${authorPart("FIRST")}`,
    "given-names-field": authorPart("SECOND"),
    "type-field": named("dc.type"),
    "thesis-field": '[name^="dc.contributor.advisor"], [name^="thesis.degree"]',
    "published-field": named(
      "dc.identifier.citation",
      "dc.identifier.doi",
      "dc.publisher",
      "dc.relation.ispartof",
      "dc.relation.journal",
    ),
  },
  belongs(context) {
    if (context.task === "related") return Boolean(currentItem(context));
    if (context.task === "supervisors") return isNamedCollection(context);
    return FORM_ROUTE.test(location.pathname) && hasSubject(context);
  },
  // Always after the last child: hydration finds Angular's nodes by counting from the first.
  place(context) {
    if (context.task === "related") return at("beforeend", elementAt(".item-page"));
    if (context.task === "supervisors")
      return at("beforeend", elementAt("ds-comcol-page-browse-by")) ?? usualPlace(context);
    return at("beforeend", draftField(context)?.closest("[id^=section_]")) ?? usualPlace(context);
  },
  read: (context) => (context.task === "related" ? currentItem(context) : readDraft(context)),
};
